package io.github.gpa4j.benchmarks;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** The figure that the benchmarks report, since one disturbed run would move a mean. */
final class Median {
    private Median() {}

    static double of(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** Returns the median with the least and the most, each in a format such as {@code %.2f}. */
    static String withRange(String format, double[] values) {
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        String all = format + " (" + format + " to " + format + ")";
        return String.format(Locale.ROOT, all, of(values), range.getMin(), range.getMax());
    }
}
