package io.github.gpa4j.report.internal.compare;

import java.util.Arrays;

/**
 * The typical level of a series, and how well it is known.
 *
 * <p>A frame resembles the one before it, so a thousand frames are far fewer than a thousand independent trials. The
 * series is therefore cut into up to 31 runs of consecutive values, and only the scatter of the runs' means is used.
 * Where neighbouring runs still resemble each other, the error is widened and the degrees of freedom are cut to match.
 * The highest and lowest tenth of the runs are trimmed, as in Yuen's test, so that one stall while loading neither
 * counts as a change nor hides one.
 *
 * @param level the trimmed mean
 * @param error its standard error, or NaN if there are too few values to tell
 * @param freedom the degrees of freedom of the error
 */
record Estimate(double level, double error, int freedom) {
    private static final int MIN_VALUES = 3;
    private static final double MAX_CORRELATION = 0.9;
    /** Student's t for 99% on both sides, by degrees of freedom from 1. The last stands for all that are higher. */
    private static final double[] T = {
        63.66, 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.250, 3.169, 3.106, 3.055, 3.012, 2.977, 2.947, 2.921,
        2.898, 2.878, 2.861, 2.845
    };

    /** Estimates from the means of the runs, of which there is at least one. */
    static Estimate of(double[] means) {
        double[] sorted = means.clone();
        Arrays.sort(sorted);
        int trimmed = means.length / 10;
        int kept = means.length - 2 * trimmed;
        double lowest = sorted[trimmed];
        double highest = sorted[trimmed + kept - 1];
        double level = Arrays.stream(sorted, trimmed, trimmed + kept).average().orElseThrow();
        if (means.length < MIN_VALUES) {
            return new Estimate(level, Double.NaN, 0);
        }
        if (lowest == highest) {
            return new Estimate(lowest, 0, kept - 1);
        }
        double[] clipped = Arrays.stream(means)
                .map(mean -> Math.max(lowest, Math.min(highest, mean)))
                .toArray();
        double centre = Arrays.stream(clipped).average().orElseThrow();
        double squares = 0;
        double products = 0;
        for (int i = 0; i < clipped.length; i++) {
            squares += (clipped[i] - centre) * (clipped[i] - centre);
            products += i == 0 ? 0 : (clipped[i] - centre) * (clipped[i - 1] - centre);
        }
        double correlation = Math.max(0, Math.min(MAX_CORRELATION, products / squares));
        double independentShare = (1 - correlation) / (1 + correlation);
        double error = Math.sqrt(squares / (kept * (kept - 1.0)) / independentShare);
        return new Estimate(level, error, Math.max(2, (int) Math.round((kept - 1) * independentShare)));
    }

    /** Returns the difference from another estimate that chance exceeds one time in a hundred, or NaN if unknown. */
    double noiseAgainst(Estimate other) {
        return Math.hypot(margin(), other.margin());
    }

    private double margin() {
        return freedom == 0 ? Double.NaN : error * T[Math.min(freedom, T.length) - 1];
    }
}
