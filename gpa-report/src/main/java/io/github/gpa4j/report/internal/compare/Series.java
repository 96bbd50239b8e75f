package io.github.gpa4j.report.internal.compare;

import java.util.Arrays;

/**
 * One quantity over one run, which is cut into equal stretches.
 *
 * @param figure the quantity over the whole run
 * @param low how low a percentile could have come out, by the chance in how many frames are slow; else the figure
 * @param high how high it could have come out
 * @param stretches the quantity in each stretch, in order; NaN where a stretch has no trustworthy value
 * @param estimated whether any value behind it is an estimate
 */
@SuppressWarnings("ArrayRecordComponent") // A run may have thousands of these, and nobody changes or compares them.
record Series(double figure, double low, double high, double[] stretches, boolean estimated) {
    /** Returns the series whose figure is the {@link #level} of some stretches. */
    static Series ofLevel(double[] stretches, boolean estimated) {
        double level = level(stretches);
        return new Series(level, level, level, stretches, estimated);
    }

    /** Returns the stretches that have a value. */
    double[] known() {
        return Arrays.stream(stretches).filter(Double::isFinite).toArray();
    }

    /** Returns the level of the stretches, which for a percentile is the percentile of a typical stretch. */
    double level() {
        return level(stretches);
    }

    /** The highest and lowest tenth are left out, so that one stall neither counts as a change nor hides one. */
    private static double level(double[] stretches) {
        double[] known = Arrays.stream(stretches).filter(Double::isFinite).toArray();
        return Trimmed.of(known, known.length / 10).mean();
    }
}
