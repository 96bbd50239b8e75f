package io.github.gpa4j.benchmarks;

import java.util.Arrays;

/** The figure that the benchmarks report, since one disturbed run would move a mean. */
final class Median {
    private Median() {}

    static double of(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
