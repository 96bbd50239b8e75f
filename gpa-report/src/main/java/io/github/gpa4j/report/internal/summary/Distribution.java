package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Value;
import io.github.gpa4j.report.internal.model.Values;
import java.util.List;

/** The values that one thing took. Suspect, undefined and missing values are counted, and enter no figure. */
public final class Distribution {
    private final Histogram histogram = new Histogram();
    private final BatchMeans batches = new BatchMeans();
    private long count;
    private long leftOut;
    private boolean estimated;
    private double sum;

    /** Starts with no values. */
    public Distribution() {}

    void add(Value value) {
        add(Values.usable(value) ? value.asDouble() : Double.NaN);
        estimated |= value.status() == Value.Status.ESTIMATED;
    }

    /** Adds a value, or counts it as left out if it is NaN. */
    public void add(double value) {
        if (Double.isNaN(value)) {
            leftOut++;
        } else {
            count++;
            sum += value;
            histogram.add(value);
            batches.add(value);
        }
    }

    /** Returns how many values the figures cover. */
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

    /** Returns the mean, or NaN without values. */
    public double mean() {
        return sum / (double) count;
    }

    /** Returns the median, or NaN without values. */
    public double median() {
        return percentile(50);
    }

    /** Returns the mean, the median, the 95th and 99th percentiles and the maximum. */
    public List<Double> figures() {
        return List.of(mean(), median(), percentile(95), percentile(99), percentile(100));
    }

    /** Returns the means of equal runs of consecutive values, in order. */
    public double[] batchMeans() {
        return batches.means();
    }

    /** By nearest rank. */
    private double percentile(int percent) {
        return histogram.at((count * percent + 99) / 100);
    }
}
