package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.internal.shared.statistics.Distribution;
import java.util.Arrays;

/**
 * How one measure of one sample differs between two recordings.
 *
 * @param subject the sample, or the whole frame
 * @param measure the counter or other measure
 * @param before its typical level in the old recording
 * @param after its typical level in the new one
 * @param noise the difference that chance could make, or NaN if there are too few values to tell
 * @param estimated whether any value behind it is an estimate
 */
record Change(String subject, Measure measure, double before, double after, double noise, boolean estimated) {
    /** A change of exactly the threshold must not pass it through rounding. */
    private static final double ROUNDING = 1e-9;

    /** Both sides must have a value. */
    static Change of(String subject, Measure measure, Distribution before, Distribution after) {
        Estimate old = Estimate.of(before.batchMeans());
        Estimate now = Estimate.of(after.batchMeans());
        double noise = old.noiseAgainst(now);
        return new Change(
                subject,
                measure,
                old.level(),
                now.level(),
                Double.isNaN(noise) && measure.exact() && steady(before) && steady(after) ? 0 : noise,
                before.estimated() || after.estimated());
    }

    private static boolean steady(Distribution values) {
        return Arrays.stream(values.batchMeans()).distinct().count() == 1;
    }

    Outcome outcome(double threshold) {
        double size = Math.abs(after - before);
        if (!(size > (threshold + ROUNDING) * Math.abs(before))) {
            return Outcome.SAME;
        }
        if (Double.isNaN(noise)) {
            return Outcome.TOO_FEW;
        }
        if (size <= noise) {
            return Outcome.NOISE;
        }
        if (!measure.judged()) {
            return Outcome.CHANGED;
        }
        return after > before ? Outcome.REGRESSED : Outcome.IMPROVED;
    }

    /** In the order of the report. */
    enum Outcome {
        REGRESSED("REGRESSED"),
        IMPROVED("improved"),
        CHANGED("changed"),
        TOO_FEW("too few values"),
        NOISE("within noise"),
        SAME("same");

        private final String words;

        Outcome(String words) {
            this.words = words;
        }

        String words() {
            return words;
        }
    }
}
