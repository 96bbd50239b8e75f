package io.github.gpa4j.report.internal.summary;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.internal.shared.capture.Capture;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SummaryTest {
    @Test
    void thinningKeepsTheHighestOfEveryStretch() {
        DownsampledSeries<Integer> thinned =
                new DownsampledSeries<>(DownsampledSeries.DEFAULT_SIZE, List.of(i -> i % 1000 == 7 ? 50 : 16));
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
