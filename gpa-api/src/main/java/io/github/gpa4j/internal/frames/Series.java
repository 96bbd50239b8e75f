package io.github.gpa4j.internal.frames;

import io.github.gpa4j.FrameStatistics;
import java.util.Arrays;

/** Gathers the values that one thing took. */
final class Series {
    private double[] values = new double[4];
    private int count;
    private int missing;
    private boolean estimated;

    /** Adds a value, or counts a NaN as missing. */
    void add(double value, boolean isEstimate) {
        if (Double.isNaN(value)) {
            missing++;
            return;
        }
        if (count == values.length) {
            values = Arrays.copyOf(values, 2 * count);
        }
        values[count++] = value;
        estimated |= isEstimate;
    }

    FrameStatistics.Distribution summary() {
        double[] sorted = Arrays.copyOf(values, count);
        Arrays.sort(sorted);
        return new Summary(
                count,
                missing,
                estimated,
                Arrays.stream(sorted).average().orElse(Double.NaN),
                percentile(sorted, 50),
                percentile(sorted, 95),
                percentile(sorted, 99),
                percentile(sorted, 100));
    }

    private static double percentile(double[] sorted, int percent) {
        return sorted.length == 0 ? Double.NaN : sorted[(int) (((long) sorted.length * percent + 99) / 100) - 1];
    }

    private record Summary(
            int count, int missing, boolean estimated, double mean, double median, double p95, double p99, double max)
            implements FrameStatistics.Distribution {}
}
