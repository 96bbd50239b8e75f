package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.text.Names;

/**
 * Something that is compared.
 *
 * @param name what reports call it
 * @param unit its unit
 * @param judged whether a rise is a regression without being asked for
 * @param exact whether it is a count that the workload alone decides, so that one value is enough
 * @param additive whether the samples' values add up to the frame's, so that a sample which did not run costs 0
 */
public record Measure(String name, Unit unit, boolean judged, boolean exact, boolean additive) {
    static final Measure FRAME_TIME = new Measure("Frame time", Unit.NANOSECONDS, true, false, false);
    static final Measure GPU_TIME = new Measure("GPU time", Unit.NANOSECONDS, true, false, true);
    static final Measure DRAWS = new Measure("Draws", Unit.ITEMS, true, true, false);

    /** A sample's {@code GPUTime}, whose sum over a frame is {@link #GPU_TIME}. */
    static final Measure GPU_TIME_COUNTER = new Measure("GPUTime", Unit.NANOSECONDS, true, false, true);

    // The render thread's times differ from one JVM to the next. Where they matter, the frame time shows it.
    static final Measure CPU_TIME = new Measure("CPU time", Unit.NANOSECONDS, false, false, true);

    /** The render thread's time inside a graphics API, such as {@code GL}. */
    static Measure timeIn(String api) {
        return new Measure(api + " time", Unit.NANOSECONDS, false, false, false);
    }

    static Measure callsOf(String api) {
        return new Measure(api + " calls", Unit.ITEMS, true, true, false);
    }

    static Measure memoryOf(String api) {
        return new Measure(api + " memory", Unit.BYTES, true, true, false);
    }

    /** A share or a ratio is no cost, and a hardware count can be of good things, such as cache hits. */
    static Measure of(Counter counter) {
        boolean exact = counter.unit() == Unit.ITEMS && !counter.intrusive();
        boolean cost =
                switch (counter.unit()) {
                    case NANOSECONDS, CYCLES, BYTES -> true;
                    case ITEMS -> exact;
                    case PERCENTAGE, RATIO -> false;
                };
        return new Measure(counter.name(), counter.unit(), cost, exact, cost);
    }

    /** Returns its name as one word, which {@link #matches} takes. */
    String pattern() {
        return name.replace(" time", "Time").replace(" ", "");
    }

    /** Letter case and spaces do not matter, so {@code GPUTime} is also the frame's "GPU time". */
    boolean matches(String pattern) {
        return Names.matches(pattern.replace(" ", ""), name.replace(" ", ""));
    }
}
