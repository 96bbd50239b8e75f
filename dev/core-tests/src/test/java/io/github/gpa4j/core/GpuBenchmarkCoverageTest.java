package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Verdict;
import io.github.gpa4j.internal.benchmark.BenchmarkRun;
import io.github.gpa4j.internal.benchmark.Settings;
import io.github.gpa4j.mock.MockBackend;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole benchmarks, stopping rule included, on a GPU whose speed wanders and whose samples are noisy. */
class GpuBenchmarkCoverageTest {
    private static final int TRIALS = 400;

    /** In 400 trials a true 95% shows as 92.5% to 97.5%, and an interval from few rounds errs on the wide side. */
    @ParameterizedTest(name = "ratio {0}, precision {1}, limit {2} s")
    @CsvSource({"1.3, 0.02, 10", "4, 0.035, 10", "1.3, 0.001, 0.8"})
    void intervalCoversTheTrueRatioAbout95TimesIn100(double ratio, double precision, double seconds) {
        List<Comparison> results = trials(ratio, precision, seconds);
        long covered = results.stream()
                .map(Comparison::ratio)
                .filter(estimate -> estimate.low() <= ratio && ratio <= estimate.high())
                .count();

        assertThat(100.0 * covered / TRIALS).isBetween(92.5, 98.5);
        assertThat(results).allMatch(result -> result.verdict() == Verdict.A_FASTER);
    }

    @Test
    void equalWorkloadsAreAlmostNeverToldApart() {
        long told = trials(1, 0.035, 10).stream()
                .filter(result -> result.verdict() != Verdict.NO_MEASURABLE_DIFFERENCE)
                .count();
        assertThat(told).isLessThanOrEqualTo(TRIALS / 100);
    }

    private static List<Comparison> trials(double ratio, double precision, double seconds) {
        MockBackend mock = MockBackend.generic();
        mock.sample("benchmark").takes(Duration.ofNanos(20_001));
        Settings settings = new Settings(precision, Duration.ofMillis(Math.round(1000 * seconds)), null, share -> {});
        try (GpaContext gpa = GpaContext.open(mock)) {
            return IntStream.range(0, TRIALS)
                    .mapToObj(seed -> {
                        SplittableRandom random = new SplittableRandom(seed);
                        RestlessGpu gpu = new RestlessGpu(mock, random.split());
                        return new BenchmarkRun(gpa, settings, random.split(), () -> 0)
                                .compare(() -> gpu.work(3e6), () -> gpu.work(3e6 * ratio));
                    })
                    .toList();
        }
    }

    /** It slows down steadily, swings by a fifth, jitters by 5%, and stalls in one run of thirty. */
    private static final class RestlessGpu {
        private final MockBackend mock;
        private final SplittableRandom random;
        private final double phase;
        private int runs;

        RestlessGpu(MockBackend mock, SplittableRandom random) {
            this.mock = mock;
            this.random = random;
            phase = random.nextDouble(2 * Math.PI);
        }

        void work(double nanos) {
            runs++;
            double drift = (1 + runs / 1000.0) * (1 + 0.2 * Math.sin(phase + runs / 15.0));
            double jitter = Math.exp(0.05 * random.nextGaussian());
            double stall = random.nextInt(30) == 0 ? 3 : 1;
            mock.elapse(Duration.ofNanos(Math.round(nanos * drift * jitter * stall)));
        }
    }
}
