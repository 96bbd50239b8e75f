package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.testkit.Allocations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HardwareTurnsTest {
    private final SmallGpu gpu = new SmallGpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void oneFrameInFourReadsAPassAndItsTimeIsSuspect() {
        List<SampleResult> frames = run(8, "GPUTime", "VerticesSubmitted", "AluShare", "FetchShare");
        for (int i = 0; i < frames.size(); i++) {
            SampleResult frame = frames.get(i);
            assertThat(frame.value("GPUTime").status()).isEqualTo(i % 4 == 3 ? Status.SUSPECT : Status.MEASURED);
            assertThat(frame.value("VerticesSubmitted").status()).isEqualTo(Status.MEASURED);
        }
        assertThat(present(frames, "AluShare")).extracting(Value::asDouble).containsExactly(20.0);
        assertThat(present(frames, "FetchShare")).extracting(Value::asDouble).containsExactly(70.0);
        assertThat(frames.get(0).value("AluShare").reason()).contains("turn");
    }

    @Test
    void everyPassComesOnceARoundInAChangingOrder() {
        List<SampleResult> frames = run(4 * 2 * 20, "AluShare", "FetchShare");
        Set<Boolean> aluCameFirst = new HashSet<>();
        for (int round = 0; round < frames.size(); round += 8) {
            assertThat(present(frames.subList(round, round + 8), "AluShare")).hasSize(1);
            aluCameFirst.add(frames.get(round + 3).value("AluShare").status() == Status.MEASURED);
        }
        assertThat(aluCameFirst).hasSize(2);
    }

    @Test
    void inputsFromDifferentFramesGiveAnEstimate() {
        List<SampleResult> frames = run(8, "BothEvents");
        assertThat(frames.get(3).value("BothEvents").reason()).contains("has not had a turn");
        assertThat(frames.get(7).value("BothEvents").asDouble()).isEqualTo(900);
        assertThat(frames.get(7).value("BothEvents").status()).isEqualTo(Status.ESTIMATED);
    }

    @Test
    void aShareOfTimeUsesTheTimeOfAnUndisturbedFrame() {
        Value value = run(4, "AluTime").get(3).value("AluTime");
        assertThat(value.asDouble()).isEqualTo(0.2 * 3e6);
        assertThat(value.status()).isEqualTo(Status.ESTIMATED);
    }

    @Test
    void nothingIsAllocatedInSteadyState() {
        FrameProfiler profiler = gpu.gpa()
                .profileFrames(gpu.gpa().enable("*"), FrameOptions.defaults().withDebugGroups(true));
        double[] sum = {0};
        Consumer<Frame> reader =
                frame -> sum[0] += frame.value(frame.sampleIndex("scene/shadows"), frame.counterIndex("GPUTime"));
        Duration work = Duration.ofMillis(1);
        assertThat(Allocations.inSteadyState(1000, () -> {
                    try (Sample scene = profiler.beginSample("scene");
                            Sample shadows = profiler.beginSample("shadows")) {
                        gpu.mock.elapse(work);
                    }
                    profiler.endFrame();
                    profiler.poll(reader);
                }))
                .isZero();
        assertThat(sum[0]).isGreaterThanOrEqualTo(1000 * 1e6);
    }

    @Test
    void aSampleNeverTakesTheReadingsThatWereKeptForAnother() {
        FrameProfiler profiler = gpu.gpa().profileFrames(gpu.gpa().enable("BothEvents"));
        List<Value> values = new ArrayList<>();

        // Each name lasts for three rounds, and its work is its number.
        for (int n = 0; n < 24 * 50; n++) {
            int work = n / 24 + 1;
            try (Sample sample = profiler.beginSample("chunk " + work)) {
                gpu.compute(2 * work, 2 * work);
            }
            profiler.endFrame();
            profiler.poll(frame -> {
                Value value = frame.snapshot().samples().get(0).value("BothEvents");
                if (value.status() != Status.MISSING) {
                    assertThat(value.asDouble()).isEqualTo(4 * work);
                    values.add(value);
                }
            });
        }

        assertThat(values).hasSizeGreaterThanOrEqualTo(50 * 4);
    }

    /** Frame n, counted from 1, takes n milliseconds. */
    private List<SampleResult> run(int frames, String... counters) {
        List<SampleResult> samples = new ArrayList<>();
        try (FrameProfiler profiler = gpu.gpa().profileFrames(gpu.gpa().enable(counters))) {
            for (int n = 1; n <= frames; n++) {
                try (Sample outer = profiler.beginSample("s");
                        Sample inner = profiler.beginSample("inner")) {
                    gpu.draw(n);
                    gpu.compute(200, 700);
                }
                profiler.endFrame();
                profiler.poll(frame -> samples.add(frame.snapshot().sample("s")));
            }
        }
        return samples;
    }

    private static List<Value> present(List<SampleResult> frames, String counter) {
        return frames.stream()
                .map(frame -> frame.value(counter))
                .filter(value -> value.status() != Status.MISSING)
                .toList();
    }
}
