package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameStatisticsTest {
    private final SmallGpu gpu = new SmallGpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void theFiguresCoverTheWindowAndCountWhatIsLeftOut() {
        FrameProfiler profiler = gpu.gpa()
                .profileFrames(
                        gpu.gpa().enable("GPUTime"), FrameOptions.defaults().withStatisticsWindow(101));
        for (int frame = -500; frame <= 100; frame++) {
            try (Sample sample = profiler.beginSample("s")) {
                gpu.draw(Math.abs(frame));
                if (frame == 0) {
                    gpu.mock.resetClock();
                }
            }
            // A growing frame makes the history move to a larger buffer while it is in use.
            for (int extra = 0; extra < frame; extra++) {
                gpu.draw(profiler, "extra " + extra, 0);
            }
            profiler.endFrame();
            profiler.poll(done -> {});
        }
        FrameStatistics.Distribution time = profiler.statistics().of("s", "GPUTime");
        assertThat(List.of(time.count(), time.missing())).containsExactly(100, 1);
        assertThat(List.of(time.mean(), time.median(), time.p95(), time.p99(), time.max()))
                .containsExactly(50.5e6, 50e6, 95e6, 99e6, 100e6);
        assertThat(profiler.statistics().of("absent", "GPUTime").median()).isNaN();
    }

    @ParameterizedTest
    @CsvSource({"2, 14, 0, GPU, Limited by the GPU", "15, 3, 0, CPU, Limited by the CPU", "2, 3, 12, NEITHER, vsync"})
    void theVerdictSaysWhatLimitsTheFrame(int cpu, int gpuWork, int idle, FrameStatistics.Limit limit, String words) {
        FrameProfiler profiler = gpu.gpa().profileFrames(gpu.gpa().enable());
        assertThat(profiler.statistics().limit()).isEqualTo(FrameStatistics.Limit.UNKNOWN);
        for (int frame = 0; frame < 5; frame++) {
            try (Sample sample = profiler.beginSample("s")) {
                gpu.draw(gpuWork);
                gpu.mock.elapseCpu(Duration.ofMillis(cpu));
            }
            gpu.mock.swapBuffers().elapseCpu(Duration.ofMillis(idle));
            profiler.endFrame();
            profiler.poll(done -> {});
        }
        assertThat(profiler.statistics().limit()).isEqualTo(limit);
        assertThat(profiler.statistics().verdict()).contains(words);
        assertThat(profiler.statistics().cpuTime("s").median()).isEqualTo(cpu * 1e6);
    }

    @Test
    void aNameWithASlashHasStatisticsOfItsOwn() {
        FrameProfiler profiler = gpu.gpa().profileFrames(gpu.gpa().enable("GPUTime"));
        for (int frame = 0; frame < 3; frame++) {
            gpu.draw(profiler, "ui/text", 9);
            try (Sample ui = profiler.beginSample("ui")) {
                gpu.draw(profiler, "text", 1);
                gpu.draw(profiler, "fonts/mono.ttf", 2);
            }
            profiler.endFrame();
            profiler.poll(done -> {});
        }
        FrameStatistics statistics = profiler.statistics();
        assertThat(statistics.paths()).containsExactly("ui\\/text", "ui", "ui/text", "ui/fonts/mono.ttf");
        assertThat(statistics.paths().stream().map(path -> statistics.of(path, "GPUTime")))
                .allMatch(times -> times.count() == 3)
                .extracting(FrameStatistics.Distribution::mean)
                .containsExactly(9e6, 3e6, 1e6, 2e6);
    }

    @Test
    void theProfilerSaysWhichFramesReadHardwareCounters() {
        FrameProfiler profiler = gpu.gpa().profileFrames(gpu.gpa().enable("AluShare"));
        for (int frame = 1; frame <= 8; frame++) {
            gpu.draw(profiler, "s", 1);
            boolean itsTurn = frame % 4 == 0;
            assertThat(profiler.intrusive()).isEqualTo(itsTurn);
            profiler.endFrame();
            assertThat(profiler.poll(done -> assertThat(done.gpuStatus())
                            .isEqualTo(itsTurn ? Value.Status.SUSPECT : Value.Status.MEASURED)))
                    .isOne();
        }
    }

    @Test
    void disturbedTimesStayOutAndTheBusiestUnitIsNamed() {
        FrameProfiler profiler = gpu.gpa().profileFrames(gpu.gpa().enable("GPUTime", "*Share"));
        for (int frame = 1; frame <= 16; frame++) {
            try (Sample sample = profiler.beginSample("s")) {
                gpu.draw(frame % 4 == 0 ? 50 : 2);
                gpu.compute(200, 700);
            }
            profiler.endFrame();
            profiler.poll(done -> {});
        }
        FrameStatistics statistics = profiler.statistics();
        assertThat(statistics.of("s", "GPUTime").max()).isEqualTo(2e6);
        assertThat(statistics.of("s", "GPUTime").missing()).isEqualTo(4);
        assertThat(statistics.busiestUnit("s")).hasValue("fetcher (FetchShare 70.0%)");
        assertThat(statistics.toString()).contains("16 frames.", "Busiest in s: fetcher");
    }
}
