package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import io.github.gpa4j.internal.planning.Route;
import java.util.Arrays;

/**
 * Holds a run's readings span by span until all are in, since a track may give a value before its weight. Reused, and
 * used only for runs that read a weighted mean.
 */
final class WeightedReadings {
    /** The weight of a value that came with none, so that it stands where no other span of its sample has any. */
    private static final double NEGLIGIBLE = 0x1p-100;

    private double[] values = new double[0];
    private int reads;

    void reset(int spanCount, int readCount) {
        reads = readCount;
        int length = spanCount * readCount;
        if (length > values.length) {
            values = new double[Math.max(length, 2 * values.length)];
        }
        Arrays.fill(values, 0, length, 0);
    }

    void clear(int span) {
        Arrays.fill(values, span * reads, (span + 1) * reads, 0);
    }

    void add(int span, int read, double value) {
        values[span * reads + read] += value;
    }

    /** Adds each weighted value of a span to its sample's readings. */
    void addTo(SampleReadings sums, int sample, int span, Route route, Evaluation evaluation) {
        for (int read : route.weightedReads()) {
            double value = values[span * reads + read];
            double weight = values[span * reads + route.weightOf(read)];
            sums.addWeighted(
                    sample,
                    evaluation.offset(route.inputOf(read)),
                    value,
                    weight == 0 && value != 0 ? NEGLIGIBLE : weight);
        }
    }
}
