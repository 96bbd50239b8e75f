package io.github.gpa4j.report.internal.compare;

/**
 * One figure to compare.
 *
 * @param place where it was measured
 * @param measure what was measured
 * @param statistic how the values of a run become one number
 */
public record Quantity(Scope place, Measure measure, Statistic statistic) {
    /** Returns the measure with its statistic, such as "Frame time p95". */
    public String title() {
        return measure.name() + statistic.suffix;
    }

    /** How the values of a run become one number. */
    public enum Statistic {
        /** The mean, without the highest and lowest stretch of the run. */
        LEVEL("", Double.NaN),
        /** The 95th percentile. */
        P95(" p95", 0.95),
        /** The 99th percentile. */
        P99(" p99", 0.99);

        private final String suffix;
        private final double share;

        Statistic(String suffix, double share) {
            this.suffix = suffix;
            this.share = share;
        }

        /** Returns the share of the values that a percentile lies above. */
        double share() {
            return share;
        }
    }
}
