package io.github.gpa4j.report.internal.compare;

import java.util.Arrays;

/**
 * Some values without their extremes, as Yuen's test takes them.
 *
 * @param mean the mean of the values that are kept, or NaN if there are none
 * @param squares the sum of squared deviations, with each extreme value replaced by the nearest one that is kept
 * @param kept how many values are kept
 */
record Trimmed(double mean, double squares, int kept) {
    /** Leaves out so many values at each end. */
    static Trimmed of(double[] values, int eachEnd) {
        if (values.length == 0) {
            return new Trimmed(Double.NaN, 0, 0);
        }
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int end = sorted.length - eachEnd;
        double mean = Arrays.stream(sorted, eachEnd, end).average().orElseThrow();
        Arrays.fill(sorted, 0, eachEnd, sorted[eachEnd]);
        Arrays.fill(sorted, end, sorted.length, sorted[end - 1]);
        double centre = Arrays.stream(sorted).average().orElseThrow();
        double squares = Arrays.stream(sorted)
                .map(value -> (value - centre) * (value - centre))
                .sum();
        return new Trimmed(mean, squares, end - eachEnd);
    }

    /** Returns the standard deviation, of at least two values. */
    double deviation() {
        return Math.sqrt(squares / (kept - 1));
    }
}
