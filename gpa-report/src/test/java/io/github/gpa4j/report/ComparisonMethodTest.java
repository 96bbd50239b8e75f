package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static io.github.gpa4j.report.Recordings.squeezed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a comparison must catch, and what it must let through. */
class ComparisonMethodTest {
    @TempDir
    private Path folder;

    private int files;

    private Report frames(int count, IntToDoubleFunction millis) throws IOException {
        return Report.of(Recordings.write(
                folder.resolve(files++ + ".gpa"), count, i -> Math.round(millis.applyAsDouble(i) * MS)));
    }

    private Report flyThrough(int count, double cost) throws IOException {
        return frames(count, i -> cost * (5 + 10.0 * i / count));
    }

    private Report play(MockBackend gpu, ObjIntConsumer<FrameProfiler> render) throws IOException {
        Path file = folder.resolve(files++ + ".gpa");
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted"));
                Recorder recorder = Recorder.toFile(gpa, file)) {
            for (int frame = 0; frame < 160; frame++) {
                render.accept(profiler, frame);
                gpu.swapBuffers();
                profiler.endFrame();
                profiler.poll(recorder);
            }
            profiler.await(Duration.ofMinutes(1), recorder);
        }
        return Report.of(file);
    }

    private static void pass(MockBackend gpu, FrameProfiler profiler, String name, int micros, int vertices) {
        try (Sample sample = profiler.beginSample(name)) {
            gpu.elapse(Duration.ofNanos(1000L * micros)).count("VerticesSubmitted", vertices);
        }
    }

    @Test
    void theShapeOfAScriptIsNotNoise() throws IOException {
        Comparison comparison = Comparison.of(flyThrough(320, 1), flyThrough(320, 1.1), 0.05);

        assertThat(squeezed(comparison))
                .contains("REGRESSED (whole frame) Frame time 9.98 ms 10.98 ms +10.0% 0.0% paired", "the same frames");
    }

    @Test
    void aScriptThatFollowsTheClockIsPairedByTime() throws IOException {
        Comparison comparison = Comparison.of(flyThrough(400, 1), flyThrough(320, 1.25), 0.05);

        assertThat(comparison.regressed()).isTrue();
        assertThat(comparison.toString()).contains("the same time in the other run");
    }

    @Test
    void aRegressionInPartOfAScriptIsNotNoise() throws IOException {
        Report slowerEnd = frames(320, i -> (i < 200 ? 1 : 1.5) * (5 + 10.0 * i / 320));

        assertThat(squeezed(Comparison.of(flyThrough(320, 1), slowerEnd, 0.05)))
                .containsPattern("REGRESSED \\(whole frame\\) Frame time \\d");
    }

    @Test
    void differentScenesAreNotPairedAndProveNothing() throws IOException {
        Comparison otherPath = Comparison.of(flyThrough(320, 1), frames(320, i -> 17 - 10.0 * i / 320), 0.05);
        Comparison stoppedEarly = Comparison.of(frames(200, i -> 5 + 10.0 * i / 320), flyThrough(320, 1), 0.05);

        assertThat(otherPath.toString()).contains("unpaired: the runs differ in shape", "No regression");
        assertThat(stoppedEarly.toString()).contains("unpaired: the runs differ in length", "No regression");
    }

    @Test
    void aSlowTailFailsThoughTheLevelIsTheSame() throws IOException {
        Report steady = frames(1600, i -> 10);

        assertThat(squeezed(Comparison.of(steady, frames(1600, i -> i >= 1550 ? 100 : 10), 0.05)))
                .contains(
                        "REGRESSED (whole frame) Frame time p99 10.00 ms 100.00 ms",
                        "same (whole frame) Frame time 10");
        assertThat(squeezed(Comparison.of(steady, frames(1600, i -> i % 10 == 0 ? 14 : 10), 0.05)))
                .contains(
                        "REGRESSED (whole frame) Frame time p95 10.00 ms 14.00 ms", "same (whole frame) Frame time 10");
    }

    @Test
    void oneBurstOfOtherLoadIsNoSlowTail() throws IOException {
        Report disturbed = frames(1600, i -> i >= 500 && i < 550 ? 18 : 10);

        assertThat(squeezed(Comparison.of(frames(1600, i -> 10), disturbed, 0.05)))
                .contains("within noise (whole frame) Frame time p99", "No regression");
    }

    private Report shadowsEvery(int frames) throws IOException {
        MockBackend gpu = MockBackend.generic();
        return play(gpu, (profiler, frame) -> {
            if (frame % frames == 0) {
                pass(gpu, profiler, "shadows", 1000, 1000);
            }
            pass(gpu, profiler, "world", 1000, 100);
        });
    }

    @Test
    void aSampleThatRunsMoreOftenCostsMore() throws IOException {
        assertThat(squeezed(Comparison.of(shadowsEvery(10), shadowsEvery(1), 0.05, "VerticesSubmitted")))
                .contains("REGRESSED shadows VerticesSubmitted 100 1,000", "(whole frame) VerticesSubmitted 200 1,100");
    }

    private Report passes(int worldMicros, int shadowMicros, int uiMicros) throws IOException {
        MockBackend gpu = MockBackend.generic();
        return play(gpu, (profiler, frame) -> {
            pass(gpu, profiler, "shadows", shadowMicros, 0);
            pass(gpu, profiler, "world", worldMicros, 0);
            pass(gpu, profiler, "ui", uiMicros, 0);
        });
    }

    @Test
    void aSampleMustMatterToTheFrame() throws IOException {
        Report base = passes(8000, 2000, 100);

        assertThat(squeezed(Comparison.of(base, passes(8000, 2000, 150), 0.05)))
                .contains("too small ui GPUTime", "No regression");
        assertThat(squeezed(Comparison.of(base, passes(8000, 2400, 100), 0.05)))
                .contains("REGRESSED shadows GPUTime", "same (whole frame) Frame time");
    }

    @Test
    void theChangeThatCostsTheFrameMostComesFirst() throws IOException {
        assertThat(squeezed(Comparison.of(passes(8000, 2000, 100), passes(9000, 2500, 400), 0.05)))
                .containsSubsequence("REGRESSED world", "REGRESSED shadows", "REGRESSED ui");
    }

    private Report logicAndDrawing(int javaMillis, int gpuMillis) throws IOException {
        MockBackend gpu = MockBackend.generic().submitEagerly();
        return play(gpu, (profiler, frame) -> {
            try (Sample sample = profiler.beginSample("world")) {
                gpu.elapseCpu(Duration.ofMillis(javaMillis)).elapse(Duration.ofMillis(gpuMillis));
            }
        });
    }

    @Test
    void aSlowdownInJavaIsNotBlamedOnTheGpu() throws IOException {
        Report base = logicAndDrawing(10, 2);
        Report slowJava = logicAndDrawing(20, 2);

        assertThat(squeezed(Comparison.of(base, slowJava, 0.05)))
                .contains("REGRESSED (whole frame) Frame time", "GPU waited world GPUTime", "lost on the CPU");
        assertThat(Comparison.of(base, slowJava, 0.05, "GPUTime").regressed()).isFalse();
        assertThat(squeezed(Comparison.of(base, logicAndDrawing(10, 20), 0.05, "GPUTime")))
                .contains("REGRESSED world GPUTime", "REGRESSED (whole frame) GPU time");
    }

    private Report textures(long... megabytesOverTime) throws IOException {
        Path file = folder.resolve(files++ + ".gpa");
        AgentRecording recording = AgentRecording.open(file);
        for (int i = 0; i < megabytesOverTime.length; i++) {
            ObjectMemory.Kind textures = new ObjectMemory.Kind("texture", 1, megabytesOverTime[i] << 20, 0);
            recording.swap(i, i * 10 * MS, 10 * MS, 50, 5, -1, -1, false);
            recording.memory(new ObjectMemory(i * 10 * MS, List.of(textures), List.of(), OptionalLong.empty()));
        }
        recording.finish();
        return Report.of(file);
    }

    @Test
    void thePeakMemoryOfGlObjectsIsACost() throws IOException {
        Report base = textures(10, 100, 0);

        assertThat(squeezed(Comparison.of(base, textures(10, 200, 0), 0.05)))
                .containsPattern("REGRESSED \\(whole frame\\) GL memory .* \\+100.0%");
        assertThat(Comparison.of(base, textures(100, 102, 0), 0.05, "GLMemory").regressed())
                .isFalse();
    }

    private List<Report> runs(double... millis) throws IOException {
        List<Report> runs = new ArrayList<>();
        for (double level : millis) {
            runs.add(frames(20, i -> level));
        }
        return runs;
    }

    @Test
    void severalRunsShowWhatDiffersByChance() throws IOException {
        assertThat(Comparison.of(runs(10), runs(11), 0.05).regressed()).isTrue();
        // The runs deviate by 10% and 9.1% of their means, and e^(t(4) x 9.56% x sqrt(2/3)) is 1.340.
        assertThat(squeezed(Comparison.of(runs(9, 10, 11), runs(10, 11, 12), 0.05)))
                .contains("within noise (whole frame) Frame time 10.00 ms 11.00 ms +10.0% 34.0% between runs");
        // The same factor, as a fall, is 1 - 1 / 1.340.
        assertThat(squeezed(Comparison.of(runs(10, 11, 12), runs(9, 10, 11), 0.05)))
                .contains("Frame time 11.00 ms 10.00 ms -9.1% 25.4% between runs");
        assertThatThrownBy(() -> Comparison.of(List.of(), runs(10), 0.05)).hasMessageContaining("at least one report");
    }

    @Test
    void oneDisturbedRunInFiveNeitherFailsABuildNorHidesARegression() throws IOException {
        List<Report> base = runs(10, 10.1, 9.9, 10, 10.2);

        assertThat(Comparison.of(base, runs(10, 10.1, 30, 9.9, 10), 0.05).regressed())
                .isFalse();
        assertThat(Comparison.of(base, runs(11, 11.1, 30, 10.9, 11), 0.05).regressed())
                .isTrue();
    }
}
