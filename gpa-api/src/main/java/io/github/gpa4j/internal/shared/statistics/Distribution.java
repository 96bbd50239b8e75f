package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.Value;
import java.util.List;

/**
 * The statistics of one figure, with the status of what went into them. Suspect, undefined and missing values are
 * counted, and enter no statistic. Every statistic is NaN while there are no values.
 */
public final class Distribution {
    private final Ranking ranking;
    private long count;
    private long leftOut;
    private boolean estimated;
    private double sum;

    /**
     * Starts one whose memory is bounded. Its percentiles are exact up to 1,024 distinct values, and past that may be a
     * little high.
     */
    public Distribution() {
        this(new Histogram(Histogram.DEFAULT_BUCKETS));
    }

    private Distribution(Ranking ranking) {
        this.ranking = ranking;
    }

    /** Starts a smaller one, whose percentiles are exact up to so many distinct values. */
    public static Distribution withBuckets(int buckets) {
        return new Distribution(new Histogram(buckets));
    }

    /** Starts one that keeps every value, so its percentiles are exact. The caller bounds the number of values. */
    public static Distribution exact() {
        return new Distribution(new ExactRanking());
    }

    /** Returns whether a value of this status may enter statistics. */
    public static boolean accepts(Value.Status status) {
        return status == Value.Status.MEASURED || status == Value.Status.ESTIMATED;
    }

    /** Adds a value, or counts it as left out if its status says so or it is not finite. */
    public void add(double value, Value.Status status) {
        if (!accepts(status) || !Double.isFinite(value)) {
            leftOut++;
            return;
        }
        count++;
        sum += value;
        estimated |= status == Value.Status.ESTIMATED;
        ranking.add(value);
    }

    /** Adds a counter's value. */
    public void add(Value value) {
        add(value.asDouble(), value.status());
    }

    /** Adds a measured value, or counts it as left out if it is NaN. */
    public void add(double value) {
        add(value, Value.Status.MEASURED);
    }

    /** Starts again with no values, without allocating. */
    public void clear() {
        ranking.clear();
        count = 0;
        leftOut = 0;
        estimated = false;
        sum = 0;
    }

    /** Returns how many values the statistics cover. */
    public long count() {
        return count;
    }

    /** Returns how many were left out. */
    public long leftOut() {
        return leftOut;
    }

    /** Returns whether any value covered is an estimate. */
    public boolean estimated() {
        return estimated;
    }

    /** Returns the status of the statistics: {@code MEASURED}, {@code ESTIMATED}, or {@code MISSING} if empty. */
    public Value.Status status() {
        if (count == 0) {
            return Value.Status.MISSING;
        }
        return estimated ? Value.Status.ESTIMATED : Value.Status.MEASURED;
    }

    /** Returns the sum, which is 0 without values. */
    public double sum() {
        return sum;
    }

    /** Returns the mean. */
    public double mean() {
        return sum / (double) count;
    }

    /** Returns the median. */
    public double median() {
        return percentile(50);
    }

    /** Returns a percentile from 1 to 100, by nearest rank. The 100th is the maximum. */
    public double percentile(int percent) {
        return count == 0 ? Double.NaN : ranking.at((count * percent + 99) / 100);
    }

    /** Returns the value that a share of the values, from 0 to 1, lie at or below. By nearest rank. */
    public double quantile(double share) {
        return count == 0
                ? Double.NaN
                : ranking.at(Math.max(1, Math.min(count, (long) Math.ceil(share * (double) count))));
    }

    /** Returns the mean, the median, the 95th and 99th percentiles and the maximum. */
    public List<Double> figures() {
        return List.of(mean(), median(), percentile(95), percentile(99), percentile(100));
    }
}
