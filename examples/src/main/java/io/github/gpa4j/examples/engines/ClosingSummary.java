package io.github.gpa4j.examples.engines;

import io.github.gpa4j.FrameStatistics;
import java.util.Locale;

/** What the profiled games print at their end. */
final class ClosingSummary {
    private ClosingSummary() {}

    static void print(FrameStatistics statistics) {
        System.out.println(statistics);
        for (String path : statistics.paths()) {
            double primitives = statistics.of(path, "PrimitivesSubmitted").mean();
            System.out.printf(Locale.ROOT, "%s: %.1f primitives a frame%n", path, primitives);
        }
    }
}
