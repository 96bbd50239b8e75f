package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.report.internal.compare.Quantity.Statistic;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the values of one measure in one place, stretch by stretch. */
final class SeriesBuilder {
    /** A percentile with fewer values above it is mostly chance. */
    private static final int MIN_VALUES_ABOVE = 10;

    /** By how many standard errors the number of values above a percentile is taken to vary. */
    private static final double STANDARD_ERRORS = 2.5;

    private final double[] sums;
    private final long[] counts;
    private final Distribution wholeRun = new Distribution();
    private final List<Distribution> byStretch;
    private boolean estimated;

    /** Percentiles take far more memory than a level, so they are kept only {@code withTail}. */
    SeriesBuilder(int stretches, boolean withTail) {
        sums = new double[stretches];
        counts = new long[stretches];
        byStretch = Stream.generate(Distribution::new)
                .limit(withTail ? stretches : 0)
                .toList();
    }

    void add(int stretch, double value, Value.Status status) {
        if (!Distribution.accepts(status) || !Double.isFinite(value)) {
            return;
        }
        sums[stretch] += value;
        counts[stretch]++;
        estimated |= status == Value.Status.ESTIMATED;
        if (!byStretch.isEmpty()) {
            wholeRun.add(value);
            byStretch.get(stretch).add(value);
        }
    }

    /**
     * Returns each statistic that there are enough trustworthy values for.
     *
     * @param weight what each stretch's mean is multiplied by, such as the share of its frames in which a sample ran
     */
    Map<Statistic, Series> build(IntToDoubleFunction weight) {
        Map<Statistic, Series> series = new EnumMap<>(Statistic.class);
        double[] means = IntStream.range(0, sums.length)
                .mapToDouble(
                        i -> weight.applyAsDouble(i) == 0 ? 0 : weight.applyAsDouble(i) * sums[i] / (double) counts[i])
                .toArray();
        if (IntStream.range(0, counts.length).anyMatch(i -> counts[i] > 0 && Double.isFinite(means[i]))) {
            series.put(Statistic.LEVEL, Series.ofLevel(means, estimated));
        }
        for (Statistic tail : List.of(Statistic.P95, Statistic.P99)) {
            if ((double) wholeRun.count() * (1 - tail.share()) >= MIN_VALUES_ABOVE) {
                series.put(tail, percentile(tail.share()));
            }
        }
        return series;
    }

    private Series percentile(double share) {
        double chance = STANDARD_ERRORS * Math.sqrt(share * (1 - share) / (double) wholeRun.count());
        return new Series(
                wholeRun.quantile(share),
                wholeRun.quantile(share - chance),
                wholeRun.quantile(share + chance),
                byStretch.stream().mapToDouble(values -> values.quantile(share)).toArray(),
                estimated);
    }
}
