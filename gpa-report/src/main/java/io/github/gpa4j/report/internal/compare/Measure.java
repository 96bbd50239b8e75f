package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.tables.FrameMeasure;
import java.util.List;

/**
 * Something that is compared.
 *
 * @param name what reports call it
 * @param unit its unit
 * @param judged whether a rise is a regression
 * @param exact whether it is a count that the workload alone decides, so that one value is enough
 */
record Measure(String name, Unit unit, boolean judged, boolean exact) {
    /**
     * A share or a ratio is no cost, and a hardware count can be of good things, such as cache hits. CPU time differs
     * from one JVM to the next by more than the noise within either shows.
     */
    static Measure of(Counter counter) {
        boolean exact = counter.unit() == Unit.ITEMS && !counter.intrusive();
        boolean cost =
                switch (counter.unit()) {
                    case NANOSECONDS ->
                        !List.of(SampleFigure.CPU_TIME.counter(), SampleFigure.GPU_WAITING.counter())
                                .contains(counter);
                    case CYCLES, BYTES -> true;
                    case ITEMS -> exact;
                    case PERCENTAGE, RATIO -> false;
                };
        return new Measure(counter.name(), counter.unit(), cost, exact);
    }

    static Measure of(FrameMeasure measure) {
        return new Measure(measure.name(), measure.unit(), !measure.onCpu(), measure.unit() == Unit.ITEMS);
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
