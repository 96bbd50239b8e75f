package io.github.gpa4j.report.internal.summary;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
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
    void thinningKeepsTheHighestOfEveryStretch() {
        DownsampledSeries<Integer> thinned = new DownsampledSeries<>(List.of(i -> i % 1000 == 7 ? 50 : 16));
        IntStream.range(0, 1_000_000).forEach(thinned::add);

        assertThat(thinned.items().size()).isBetween(2048, 8192);
        assertThat(thinned.items().stream().filter(i -> i % 1000 == 7).count()).isEqualTo(1000);
    }

    @Test
    void endlessNewNamesAreCutOffWithAWarning() {
        Summary summary = new Summary();
        for (int i = 0; i < Summary.MAX_SERIES / 2; i++) {
            Capture.Sample sample = new Capture.Sample("chunk " + i, -1, 1, 0, List.of(), List.of());
            summary.capture(new Capture("", Capture.Timing.from(i), List.of(), List.of(sample), List.of(), Map.of()));
        }

        assertThat(summary.frames().count()).isEqualTo(Summary.MAX_SERIES / 2);
        assertThat(summary.warnings()).singleElement().asString().contains("changing numbers out of sample names");
    }
}
