package io.github.gpa4j.benchmarks;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.io.IOException;
import java.util.Locale;

/**
 * Opening a context and enabling the counters of the README's first example in a cold JVM, against creating the GL
 * context in that process. It is no JMH benchmark, because JMH's own start-up would warm the JVM. Run it under
 * {@code scripts/on-radeonsi navi21}.
 */
public final class ColdOpen {
    private static final int PROCESSES = 31;
    private static final double NANOS_PER_MILLI = 1e6;

    private ColdOpen() {}

    /** Prints the medians over fresh JVMs, and the range of their ratios. */
    public static void main(String[] arguments) throws IOException {
        double[] creating = new double[PROCESSES];
        double[] opening = new double[PROCESSES];
        double[] ratios = new double[PROCESSES];
        for (int i = 0; i < PROCESSES; i++) {
            double[] nanos = FreshJvm.measure(Once.class);
            creating[i] = nanos[0] / NANOS_PER_MILLI;
            opening[i] = nanos[1] / NANOS_PER_MILLI;
            ratios[i] = opening[i] / creating[i];
        }
        System.out.printf(
                Locale.ROOT,
                "Open and enable: %.1f ms. Create the GL context: %.1f ms. Ratio in %d JVMs: %s. Target: 1.0%n",
                Median.of(opening),
                Median.of(creating),
                PROCESSES,
                Median.withRange("%.2f", ratios));
    }

    /** One cold start. */
    static final class Once {
        private Once() {}

        public static void main(String[] arguments) {
            long start = System.nanoTime();
            try (HeadlessContext gl = HeadlessContext.create()) {
                long created = System.nanoTime();
                try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
                    CounterSet counters = gpa.enableAvailable("GPUTime", "VerticesSubmitted", "TexUnitBusy");
                    long opened = System.nanoTime();
                    if (counters.counters().size() != 3) {
                        throw new IllegalStateException("A counter was left out; use scripts/on-radeonsi navi21.");
                    }
                    System.out.println(created - start);
                    System.out.println(opened - created);
                }
            }
        }
    }
}
