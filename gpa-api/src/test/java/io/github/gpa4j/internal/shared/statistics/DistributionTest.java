package io.github.gpa4j.internal.shared.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Value;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DistributionTest {
    @Test
    void percentilesAreByNearestRankAndExactForFewValues() {
        Distribution values = new Distribution();
        IntStream.rangeClosed(1, 1000).forEach(i -> values.add(i * 37 % 1000 - 499));
        values.add(Double.NaN);

        assertThat(values.figures()).containsExactly(0.5, 0.0, 450.0, 490.0, 500.0);
        assertThat(values.leftOut()).isEqualTo(1);
    }

    @Test
    void percentilesOfManyValuesAreNeverLowAndWithinOnePercent() {
        double[] times = new Random(1)
                .doubles(200_000)
                .map(u -> 16e6 * Math.exp(2 * u * u))
                .toArray();
        times[77] = 5e9;
        Distribution values = new Distribution();
        Arrays.stream(times).forEach(values::add);
        Arrays.sort(times);

        assertThat(values.figures().get(1)).isBetween(times[99_999], times[99_999] * 1.01);
        assertThat(values.figures().get(3)).isBetween(times[197_999], times[197_999] * 1.01);
        assertThat(values.figures().get(4)).isEqualTo(5e9);
    }

    @Test
    void anExactOneStaysExactForManyValues() {
        Distribution values = Distribution.exact();
        IntStream.range(0, 10_000).forEach(i -> values.add(i * 37 % 10_000 + 1));

        assertThat(values.figures()).containsExactly(5000.5, 5000.0, 9500.0, 9900.0, 10_000.0);
    }

    @Test
    void theStatusIsThatOfTheValuesThatWentIn() {
        Distribution values = new Distribution();
        values.add(1e18, Value.Status.SUSPECT);
        values.add(Double.NaN, Value.Status.ESTIMATED);
        assertThat(values.status()).isEqualTo(Value.Status.MISSING);
        assertThat(values.figures()).allMatch(figure -> figure.isNaN());

        values.add(2, Value.Status.MEASURED);
        assertThat(values.status()).isEqualTo(Value.Status.MEASURED);

        values.add(4, Value.Status.ESTIMATED);
        assertThat(values.status()).isEqualTo(Value.Status.ESTIMATED);
        assertThat(values.figures()).containsExactly(3.0, 2.0, 4.0, 4.0, 4.0);
        assertThat(values.leftOut()).isEqualTo(2);
    }
}
