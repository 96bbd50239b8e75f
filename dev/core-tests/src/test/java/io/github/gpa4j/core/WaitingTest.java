package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.FrameStatistics.Limit;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Waiting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WaitingTest {
    private final SmallGpu gpu = new SmallGpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    @ParameterizedTest
    @CsvSource({
        // The driver, then the GPU time and the waiting of the frame, of its Java work and of its draws.
        "eager,   45, 42, 40, 40, 3, 0",
        "batched,  3,  0,  0,  0, 3, 0"
    })
    void javaWorkIsWaitingInsideSamplesOnlyWhereTheDriverSubmitsEagerly(
            String driver, int frame, int frameWaits, int update, int updateWaits, int draw, int drawWaits) {
        FrameProfiler profiler = profile(driver);
        try (Sample all = profiler.beginSample("frame")) {
            java(2);
            for (int half = 0; half < 2; half++) {
                try (Sample sample = profiler.beginSample("update")) {
                    java(20);
                }
            }
            gpu.draw(profiler, "draw", 3);
        }
        gpu.mock.swapBuffers();
        profiler.endFrame();
        List<Double> nanos = new ArrayList<>();
        profiler.poll(done -> {
            Waiting waiting = new Waiting().measure(done);
            for (int sample = 0; sample < done.sampleCount(); sample++) {
                nanos.addAll(List.of(done.value(sample, 0), waiting.of(sample)));
            }
            assertThat(waiting.ofFrame()).isEqualTo(frameWaits * 1e6);
            assertThat(waiting.ofSelf(0)).isEqualTo((frameWaits - updateWaits) * 1e6);
        });
        assertThat(nanos)
                .map(figure -> (int) (figure / 1e6))
                .containsExactly(frame, frameWaits, update, updateWaits, draw, drawWaits);
    }

    @ParameterizedTest
    @CsvSource({
        // Milliseconds of Java work before, between and after two draws; of each draw; and of sleep after the sample.
        "20,  0,  0, 1,  0, CPU",
        " 0, 20,  0, 1,  0, CPU",
        " 0,  0, 20, 1,  0, CPU",
        " 0,  0,  0, 1, 15, NEITHER",
        " 5,  0,  0, 3, 11, NEITHER",
        " 1,  0,  0, 9,  0, GPU",
        " 5,  5,  5, 9,  0, GPU",
        " 7,  7,  7, 9,  0, CPU"
    })
    void theVerdictIsTheSameOnBothKindsOfDriver(int before, int between, int after, int draw, int sleep, Limit limit) {
        for (String driver : List.of("eager", "batched")) {
            try (FrameProfiler profiler = profile(driver)) {
                FrameStatistics statistics = play(profiler, before, between, after, draw, sleep);
                assertThat(statistics.limit()).as(statistics.verdict()).isEqualTo(limit);
            }
        }
    }

    @Test
    void theStatisticsShowTheWaitingBesideTheGpuTime() {
        FrameStatistics statistics = play(profile("eager"), 40, 0, 0, 1, 0);
        // The first 2 ms of Java work run beside the last draws of the frame before.
        assertThat(statistics.of("frame", "GPUTime").median()).isEqualTo(40e6);
        assertThat(statistics.gpuWaiting("frame").median()).isEqualTo(38e6);
        assertThat(statistics.toString()).containsPattern("GPU waiting +\\S+ ms +38.00 ms");
    }

    @Test
    void withoutTimestampsAGpuTimeThatFillsTheFrameIsNotBlamedOnTheGpu() {
        gpu.rig.withoutTimestamps();
        FrameStatistics statistics = play(profile("eager"), 20, 0, 0, 0, 0);
        assertThat(statistics.limit()).isEqualTo(Limit.UNKNOWN);
        assertThat(statistics.verdict()).contains("Cannot tell", "a smaller window");
        assertThat(statistics.gpuWaiting("frame").count()).isZero();
    }

    @Test
    void withoutTimestampsAGpuTimeFarAboveTheThreadsIsStillWork() {
        gpu.rig.withoutTimestamps();
        assertThat(play(profile("eager"), 1, 0, 0, 9, 0).limit()).isEqualTo(Limit.GPU);
    }

    @Test
    void workThatMayOverlapOrTakeTurnsGivesNoVerdict() {
        // The swap waits for the GPU here, so 10 ms of Java and then 4 ms of drawing would give the same timestamps.
        FrameStatistics statistics = play(profile("default"), 0, 10, 0, 7, 0);
        assertThat(statistics.limit()).isEqualTo(Limit.UNKNOWN);
        assertThat(statistics.verdict()).contains("Cannot tell", "samples of their own");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 365})
    void aTimeFarBeyondTheWallClockIsMarkedAndLeftOut(int days) {
        FrameProfiler profiler = profile("eager");
        List<Value.Status> statuses = new ArrayList<>();
        for (int frame = 0; frame < 3; frame++) {
            try (Sample sample = profiler.beginSample("draw")) {
                gpu.draw(2);
                gpu.mock.jumpClock(Duration.ofDays(frame == 1 ? days : 0));
            }
            gpu.mock.swapBuffers();
            profiler.endFrame();
            profiler.poll(done -> {
                statuses.add(done.status(0, 0));
                assertThat(done.reason(0, 0).contains("far more time")).isEqualTo(done.index() == 1);
                assertThat(done.gpuEnd(0)).isLessThan(done.startNanos() + 1_000_000_000);
            });
        }
        assertThat(statuses).containsExactly(Value.Status.MEASURED, Value.Status.MISSING, Value.Status.MEASURED);
        FrameStatistics.Distribution times = profiler.statistics().of("draw", "GPUTime");
        assertThat(times.max()).isEqualTo(2e6);
        assertThat(times.missing()).isEqualTo(1);
    }

    @Test
    void aSessionsTableShowsTheWaiting() {
        gpu.mock.submitEagerly();

        Results results = gpu.gpa().measure(gpu.gpa().enable("GPUTime"), pass -> {
            try (Sample sample = pass.beginSample("update")) {
                java(40);
                gpu.draw(3);
            }
        });

        assertThat(results.toString().lines().map(line -> line.replaceAll(" {2,}", "|")))
                .startsWith("Sample|CPU time|GPUTime|GPU waiting", "update|40.00 ms|43.00 ms|40.00 ms");
    }

    private FrameProfiler profile(String driver) {
        if (driver.equals("eager")) {
            gpu.mock.submitEagerly();
        } else if (driver.equals("batched")) {
            gpu.mock.submitAtSwap();
        }
        return gpu.gpa().profileFrames(gpu.gpa().enable("GPUTime"));
    }

    private FrameStatistics play(FrameProfiler profiler, int before, int between, int after, int draw, int sleep) {
        for (int frame = 0; frame < 30; frame++) {
            try (Sample sample = profiler.beginSample("frame")) {
                java(before);
                gpu.draw(draw);
                java(between);
                gpu.draw(draw);
                java(after);
            }
            java(sleep);
            gpu.mock.swapBuffers();
            profiler.endFrame();
            profiler.poll(done -> {});
        }
        return profiler.statistics();
    }

    private void java(int millis) {
        gpu.mock.elapseCpu(Duration.ofMillis(millis));
    }
}
