package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.GpuBenchmark;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.GpuBenchmark.Verdict;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.benchmark.BenchmarkRun;
import io.github.gpa4j.internal.benchmark.Settings;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.spi.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A clock that stands still leaves the time limit to the mock's own time, so no result depends on the machine. */
class GpuBenchmarkTest {
    private final MockBackend mock = MockBackend.generic();
    private final Rig rig = Rig.of(mock);
    private final GpaContext gpa = GpaContext.open(rig);
    private final Settings usual = new Settings(0.01, Duration.ofSeconds(10), null, share -> {});
    private int runs;

    @AfterEach
    void closeContext() {
        gpa.close();
    }

    @Test
    void publicCallComparesAndReadsCounters() {
        List<Double> progress = new ArrayList<>();
        Comparison result = GpuBenchmark.on(gpa)
                .precision(0.02)
                .timeLimit(Duration.ofHours(1))
                .counters(gpa.enable("VerticesSubmitted"))
                .progress(progress::add)
                .compare(
                        () -> mock.elapse(Duration.ofMillis(1)).count("VerticesSubmitted", 300),
                        () -> mock.elapse(Duration.ofMillis(4)).count("VerticesSubmitted", 30));

        assertThat(result.ratio().median()).isEqualTo(4);
        assertThat(result.verdict()).isEqualTo(Verdict.A_FASTER);
        assertThat(result.a().counters().get("VerticesSubmitted").asDouble()).isEqualTo(300);
        assertThat(result.b().counters().get("VerticesSubmitted").asDouble()).isEqualTo(30);
        assertThat(progress).isNotEmpty().isSorted().allMatch(share -> share >= 0 && share <= 1);
        assertThat(result.toString())
                .contains("A: 1.00 ms (95% interval 1.00 ms to 1.00 ms)")
                .contains("B/A: 4.000 (95% interval 4.000 to 4.000): A is faster")
                .endsWith("Clocks: held steady.");
    }

    @Test
    void coldRunsAreNotCountedAndTheCostOfASampleIsSubtracted() {
        mock.sample("benchmark").takes(Duration.ofNanos(50_001));
        Timing timing = run(usual).time(() -> work(runs < 3 ? 40e6 : 1003));

        assertThat(timing.nanos()).isEqualTo(new GpuBenchmark.Estimate(1003, 1003, 1003));
        assertThat(timing.repeats() * 1003.0).isGreaterThan(50 * 50_001);
        assertThat(timing.warnings()).isEmpty();
    }

    @Test
    void aStallAtTheEndOfTheWarmUpDoesNotSettleTheRepeatCount() {
        Timing timing = run(usual).time(() -> work(runs == 1 ? 400e6 : 1003 + runs % 2));

        assertThat(timing.repeats()).isGreaterThan(1000);
    }

    @Test
    void repeatsLiftTheWorkAboveACoarseTimer() {
        long step = 64_000;
        // The timer moves in whole steps, and each run takes a tenth of one.
        Timing timing = run(usual).time(() -> work((runs + 1) % 10 == 0 ? step : 0));

        assertThat(timing.repeats() * step / 10.0).isGreaterThan(200.0 * step);
        assertThat(timing.nanos().median()).isCloseTo(step / 10.0, withinPercentage(0.5));
    }

    @Test
    void suspectAndMissingTimesAreNeverCounted() {
        Timing timing = run(usual).time(() -> {
            boolean sound = runs % 3 == 0;
            work(sound ? 60e6 : 5e6);
            if (!sound) {
                rig.doubt("GPUTime", runs % 2 == 0 ? Value.Status.SUSPECT : Value.Status.MISSING, "disturbed");
            }
        });

        assertThat(timing.nanos()).isEqualTo(new GpuBenchmark.Estimate(60e6, 60e6, 60e6));
        assertThat(timing.warnings())
                .singleElement()
                .asString()
                .startsWith("Left out")
                .contains("disturbed");
    }

    @Test
    void aTimerThatNeverWorksIsAnErrorAndLeavesTheContextUsable() {
        assertThatThrownBy(
                        () -> run(usual).time(() -> rig.doubt("GPUTime", Value.Status.MISSING, "the clock was reset")))
                .isInstanceOf(GpaException.class)
                .hasMessageContaining("the clock was reset");
        assertThat(run(usual).time(() -> work(3e6)).nanos().median()).isEqualTo(3e6);
    }

    @Test
    void clocksAreHeldUntilTheContextClosesEvenIfTheWorkloadThrows() {
        assertThatThrownBy(() -> run(usual).time(() -> {
                    throw new ArithmeticException("held: " + rig.clocksHeld());
                }))
                .hasMessage("held: true");
        assertThat(rig.clocksHeld()).isTrue();
        assertThat(run(usual).time(() -> work(3e6)).clocks().stable()).isTrue();
        gpa.close();
        assertThat(rig.clocksHeld()).isFalse();
    }

    @Test
    void aRefusalToHoldTheClocksIsReported() {
        MockBackend refusing = MockBackend.generic().refuseStableClocks("another program holds them");
        try (GpaContext context = GpaContext.open(refusing)) {
            Timing timing = GpuBenchmark.on(context).time(() -> refusing.elapse(Duration.ofMillis(1)));
            assertThat(timing.clocks()).isEqualTo(new Clocks(false, "another program holds them"));
            assertThat(timing.toString()).contains("Clocks: not held steady: another program holds them.");
        }
    }

    @Test
    void slowWorkStopsWithinTheLimitWithWhatWasMeasured() {
        Comparison result = run(usual).compare(() -> work(0.5e9), () -> work(1e9));

        assertThat(runs).isLessThanOrEqualTo(13);
        assertThat(result.ratio()).isEqualTo(new GpuBenchmark.Estimate(2, Double.NaN, Double.NaN));
        assertThat(result.verdict()).isEqualTo(Verdict.TOO_FEW_ROUNDS);
        assertThat(result.warnings()).contains("Stopped at the time limit, with too few samples for an interval.");
    }

    @Test
    void workLongerThanTheLimitRunsOnce() {
        Settings counting = new Settings(0.01, Duration.ofSeconds(10), gpa.enable("VerticesSubmitted"), share -> {});
        Timing timing = run(counting).time(() -> work(30e9));

        assertThat(runs).isEqualTo(1);
        assertThat(timing.nanos().median()).isEqualTo(30e9);
        assertThat(timing.counters()).isEmpty();
        assertThat(String.join(" ", timing.warnings())).contains("warm-up run", "no room to read the counters");
    }

    @Test
    void noiseThatNeverSettlesStopsAtTheLimit() {
        Random random = new Random(1);
        Timing timing = run(usual).time(() -> work(50e6 + 50e6 * random.nextDouble()));

        assertThat(runs * 75e6).isCloseTo(10e9, withinPercentage(10));
        assertThat(timing.warnings()).containsExactly("Stopped at the time limit, short of the precision of 1%.");
    }

    @Test
    void workloadsThatSubmitNothingAreEqualAndSaidToBeEmpty() {
        mock.sample("benchmark").takes(Duration.ofNanos(900));
        Settings brief = new Settings(0.01, Duration.ofMillis(1), null, share -> {});
        Comparison result = run(brief).compare(() -> {}, () -> {});

        assertThat(result.a().nanos().median()).isZero();
        assertThat(result.verdict()).isEqualTo(Verdict.NO_MEASURABLE_DIFFERENCE);
        assertThat(result.warnings()).singleElement().asString().contains("Does it submit any GPU work?");
    }

    @Test
    void workThatTheCpuHoldsBackOrThatMakesSamplesIsPointedOut() {
        Timing timing = run(usual).time(() -> {
            try (Sample inner = gpa.sampler().beginSample("inner")) {
                mock.elapseCpu(Duration.ofMillis(3)).elapse(Duration.ofMillis(3));
            }
        });
        assertThat(String.join(" ", timing.warnings())).contains("the CPU's pace", "samples of its own");
    }

    @Test
    void badOptionsAndAContextWithNoTimerAreRefused() {
        GpuBenchmark benchmark = GpuBenchmark.on(gpa);
        for (double share : new double[] {0, 1, -0.1, Double.NaN}) {
            assertThatThrownBy(() -> benchmark.precision(share)).hasMessageContaining("such as 0.01 for 1%");
        }
        for (Duration limit : List.of(Duration.ZERO, Duration.ofSeconds(-1), Duration.ofSeconds(Long.MAX_VALUE))) {
            assertThatThrownBy(() -> benchmark.timeLimit(limit)).hasMessageContaining("at most a day");
        }
        MockBackend timeless = MockBackend.generic();
        Rig.of(timeless).lack(Query.TIME, "the driver has no timer");
        try (GpaContext context = GpaContext.open(timeless)) {
            assertThatThrownBy(() -> GpuBenchmark.on(context).time(() -> {}))
                    .isInstanceOf(GpaException.class)
                    .hasMessageContaining("the driver has no timer");
        }
    }

    private BenchmarkRun run(Settings settings) {
        return new BenchmarkRun(gpa, settings, new SplittableRandom(1), () -> 0);
    }

    private void work(double nanos) {
        runs++;
        mock.elapse(Duration.ofNanos(Math.round(nanos)));
    }
}
