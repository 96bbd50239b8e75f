package io.github.gpa4j.internal.shared.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpuBenchmark.Estimate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MediansTest {
    /** The ranks are those of the usual tables for the sign test. */
    @ParameterizedTest
    @CsvSource({
        "5, 0.95, 0",
        "6, 0.95, 1",
        "9, 0.95, 2",
        "20, 0.95, 6",
        "100, 0.95, 40",
        "1000, 0.95, 469",
        "7, 0.99, 0",
        "8, 0.99, 1",
        "20, 0.99, 4",
        "10000, 0.95, 4902"
    })
    void boundsFollowTheBinomialDistribution(int count, double confidence, int rank) {
        assertThat(Medians.boundRank(count, confidence)).isEqualTo(rank);
    }

    @Test
    void anOutlierMovesNeitherTheMedianNorItsBounds() {
        double[] values = {9, 1, 8, 2, 1e9, 3, 7, 4, 6, 5};
        assertThat(Medians.estimate(values, 0.95)).isEqualTo(new Estimate(5.5, 2, 9));
    }

    @Test
    void fiveValuesGiveNoInterval() {
        Estimate estimate = Medians.estimate(new double[] {3, 1, 2, 5, 4}, 0.95);
        assertThat(estimate).isEqualTo(new Estimate(3, Double.NaN, Double.NaN));
        assertThat(estimate.precision()).isNaN();
    }

    @Test
    void driftWidensTheInterval() {
        double[] rising = IntStream.rangeClosed(1, 100).asDoubleStream().toArray();
        double[] mixed =
                IntStream.rangeClosed(1, 100).mapToDouble(i -> i * 37 % 101).toArray();
        assertThat(Medians.estimate(mixed, 0.95)).isEqualTo(new Estimate(50.5, 40, 61));
        assertThat(Medians.estimate(rising, 0.95).low()).isLessThan(20);
    }
}
