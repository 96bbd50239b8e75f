package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.GpuBenchmark.Estimate;
import java.util.Arrays;

/**
 * Medians with intervals from order statistics. These assume nothing about the shape of the noise, which for times has
 * a long tail and often several peaks.
 */
public final class Medians {
    /** The confidence of the intervals that users see. */
    public static final double USUAL_CONFIDENCE = 0.95;

    private static final double STRONGEST_CORRELATION = 0.9;

    private Medians() {}

    /** Returns the median of at least one value. */
    public static double of(double[] values) {
        return middle(sorted(values));
    }

    /** Returns the median of values in the order they were taken, with NaN bounds if they are too few. */
    public static Estimate estimate(double[] values, double confidence) {
        double[] sorted = sorted(values);
        double median = middle(sorted);
        int count = values.length;
        if (boundRank(count, confidence) == 0) {
            return new Estimate(median, Double.NaN, Double.NaN);
        }
        int independent = independentCount(values, median);
        int rank = (int) Math.max(1, (long) boundRank(independent, confidence) * count / independent);
        return new Estimate(median, sorted[rank - 1], sorted[count - rank]);
    }

    /**
     * Returns the largest k for which the k-th values from either end enclose the true median with this confidence, or
     * 0 if not even the extremes do. How many values fall below the true median is binomial.
     */
    static int boundRank(int count, double confidence) {
        double logChance = count * Math.log(0.5);
        double tail = Math.exp(logChance);
        int rank = 0;
        while (tail <= (1 - confidence) / 2) {
            logChance += Math.log((double) (count - rank) / (rank + 1));
            tail += Math.exp(logChance);
            rank++;
        }
        return rank;
    }

    /**
     * Under drift, neighbours fall on the same side of the median, and so tell less than their number suggests. This
     * is the usual correction for a series in which each value depends on the one before.
     */
    private static int independentCount(double[] values, double median) {
        double agreement = 0;
        for (int i = 1; i < values.length; i++) {
            agreement += side(values[i - 1], median) * side(values[i], median);
        }
        // Chance alone gives a correlation of this size, and correcting for chance would only widen sound intervals.
        double chance = 1 / Math.sqrt(values.length);
        double correlation = agreement / values.length;
        if (correlation <= chance) {
            return values.length;
        }
        correlation = Math.min(correlation, STRONGEST_CORRELATION);
        return (int) Math.ceil(values.length * (1 - correlation) / (1 + correlation));
    }

    private static int side(double value, double median) {
        return Integer.signum(Double.compare(value, median));
    }

    private static double[] sorted(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted;
    }

    private static double middle(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
