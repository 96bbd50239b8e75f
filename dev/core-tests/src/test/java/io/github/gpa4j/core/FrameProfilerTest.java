package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.mock.internal.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FrameProfilerTest {
    private final SmallGpu gpu = new SmallGpu();
    private FrameProfiler profiler;

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void framesArriveLaterOldestFirst() {
        start(FrameOptions.defaults());
        gpu.mock.latency(2);
        frame(1);
        assertThat(times()).isEmpty();
        frame(2);
        frame(3);
        gpu.mock.finish();
        assertThat(times()).containsExactly(1e6, 2e6, 3e6);
    }

    @Test
    void theNewestFramesAreLeftAloneUnlessAwaited() {
        gpu.rig.pollLag(2);
        start(FrameOptions.defaults());
        IntStream.rangeClosed(1, 3).forEach(this::frame);
        assertThat(times()).containsExactly(1e6);
        assertThat(profiler.await(Duration.ofSeconds(5), frame -> {})).isEqualTo(2);
    }

    @Test
    void aFullRingKeepsTheOldestFramesAndCountsTheRest() {
        start(FrameOptions.defaults().withRingSize(2));
        IntStream.rangeClosed(1, 5).forEach(this::frame);
        assertThat(times()).containsExactly(1e6, 2e6);
        assertThat(profiler.droppedFrames()).isEqualTo(3);
        frame(6);
        profiler.poll(frame -> assertThat(frame.index()).isEqualTo(5));
        assertThat(profiler.statistics().frameCount()).isEqualTo(3);
    }

    @Test
    void aLostResultDoesNotBlockTheRing() {
        start(FrameOptions.defaults().withRingSize(4));
        gpu.mock.loseResults();
        IntStream.rangeClosed(1, 3).forEach(this::frame);
        assertThat(times()).containsExactly(Double.NaN, 2e6, 3e6);
    }

    @Test
    void afterContextLossPendingValuesAreMissingAndCloseSucceeds() {
        start(FrameOptions.defaults());
        gpu.mock.latency(5);
        frame(1);
        gpu.mock.loseContext();
        assertThat(profiler.poll(frame -> assertThat(frame.reason(0, 0)).contains("lost")))
                .isOne();
        profiler.close();
        assertThat(gpu.rig.liveTracks()).isZero();
    }

    @Test
    void aSampleLeftOpenIsNamedOnceAndLaterFramesWork() {
        start(FrameOptions.defaults().withDebugGroups(true));
        List<String> warnings = SmallGpu.warningsOf(() -> {
            for (int i = 0; i < 3; i++) {
                try (Sample spanning = profiler.beginSample("forgotten")) {
                    profiler.endFrame();
                }
            }
            frame(1);
        });
        assertThat(warnings).singleElement().asString().contains("'forgotten' was still open");
        assertThat(statuses()).containsExactly("SUSPECT", "SUSPECT", "SUSPECT", "MEASURED");
        assertThat(gpu.rig.debugDepth()).isZero();
    }

    @Test
    void aSampleClosedTwiceIsNamedOnceAndLeavesItsParentOpen() {
        start(FrameOptions.defaults());
        List<String> warnings = SmallGpu.warningsOf(() -> {
            try (Sample outer = profiler.beginSample("s")) {
                Sample inner = profiler.beginSample("inner");
                inner.close();
                inner.close();
                inner.close();
                gpu.draw(4);
            }
            profiler.endFrame();
            frame(1);
        });
        assertThat(warnings).singleElement().asString().contains("'s/inner' was closed twice");
        assertThat(times()).containsExactly(4e6, 1e6);
    }

    @Test
    void debugGroupsCarryTheNamesAndStayBalanced() {
        gpu.rig.recordDebugGroups();
        start(FrameOptions.defaults().withDebugGroups(true));
        Sample outer = profiler.beginSample("a");
        profiler.beginSample("b");
        outer.close();
        profiler.endSample();
        profiler.beginSample("c");
        profiler.close();
        assertThat(gpu.rig.debugGroups()).containsExactly("push a", "push b", "pop", "pop", "push c", "pop");
    }

    @Test
    void callsFromAnotherThreadOrContextAreIgnored() {
        start(FrameOptions.defaults().withDebugGroups(true));
        assertThat(SmallGpu.thrownOnAnotherThread(() -> {
                    profiler.beginSample("x").close();
                    profiler.endFrame();
                    profiler.close();
                }))
                .isNull();
        profiler.beginSample("interrupted");
        gpu.rig.current(false);
        profiler.endFrame();
        frame(1);
        assertThat(times()).isEmpty();
        gpu.rig.current(true);
        frame(2);
        assertThat(times()).containsExactly(2e6);
        assertThat(profiler.droppedFrames()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"NEW_TRACK", "BEGIN", "CUT", "END", "PENDING", "READ"})
    void aDriverFaultCostsOneFrame(Rig.Call call) {
        start(FrameOptions.defaults());
        gpu.rig.failNext(call, new IllegalStateException("driver bug"));
        frame(1);
        assertThat(times()).isEmpty();
        frame(2);
        assertThat(times()).containsExactly(2e6);
        assertThat(profiler.droppedFrames()).isOne();
    }

    @Test
    void aConsumerThatThrowsLosesOnlyItsFrame() {
        start(FrameOptions.defaults());
        frame(1);
        frame(2);
        assertThatThrownBy(() -> profiler.poll(frame -> Integer.parseInt("x")))
                .isInstanceOf(NumberFormatException.class);
        assertThat(times()).containsExactly(2e6);
    }

    @Test
    void aSessionRunsWhileTheProfilerIsPaused() {
        start(FrameOptions.defaults());
        CounterSet counters = gpu.gpa().enable("ALU.0");
        assertThatThrownBy(() -> gpu.gpa().beginSession(counters)).hasMessageContaining("Pause it first");
        frame(1);
        try (Sample discarded = profiler.beginSample("s")) {
            profiler.pause();
            Results results = gpu.gpa().measure(counters, pass -> {
                profiler.resume();
                gpu.draw(gpu.gpa().sampler(), "in the session", 1);
            });
            assertThat(results.samples()).hasSize(1);
        }
        profiler.endFrame();
        frame(3);
        assertThat(times()).containsExactly(1e6, 3e6);
        assertThat(profiler.droppedFrames()).isZero();
    }

    @Test
    void samplesPastTheDepthLimitCountTowardsTheEnclosingOne() {
        start(FrameOptions.defaults());
        IntStream.range(0, 100).forEach(depth -> profiler.beginSample("s"));
        gpu.draw(1);
        IntStream.range(0, 100).forEach(depth -> profiler.endSample());
        profiler.endFrame();
        assertThat(profiler.poll(frame -> {
                    assertThat(frame.sampleCount()).isEqualTo(63);
                    assertThat(frame.self(62, 0)).isEqualTo(1e6);
                    assertThat(frame.unbalanced()).isFalse();
                }))
                .isOne();
    }

    @Test
    void aFrameWithTooManySamplesIsNotPassedOffAsMeasured() {
        start(FrameOptions.defaults());
        IntStream.range(0, 40_000).forEach(run -> gpu.draw(profiler, "s", 1));
        profiler.endFrame();
        frame(1);

        assertThat(statuses()).containsExactly("SUSPECT", "MEASURED");
        assertThat(profiler.statistics().cpuTime("s").missing()).isOne();
    }

    @Test
    void aScriptThatNeverRunsIsNamedAtTheEnd() {
        gpu.mock.sample("s").takes(Duration.ofMillis(1));
        gpu.mock.sample("shadwos").takes(Duration.ofMillis(1));
        gpu.mock.sample("cleared").takes(Duration.ofMillis(1)).clear();
        start(FrameOptions.defaults());
        frame(1);

        assertThat(SmallGpu.warningsOf(gpu.gpa()::close))
                .singleElement()
                .asString()
                .contains("never ran: [shadwos]");
    }

    @Test
    void namesThatNeverRepeatKeepWorking() {
        start(FrameOptions.defaults());
        for (int i = 0; i < 40_000; i++) {
            String name = "chunk " + i;
            gpu.draw(profiler, name, 1);
            profiler.endFrame();
            assertThat(profiler.poll(frame ->
                            assertThat(frame.value(frame.sampleIndex(name), 0)).isEqualTo(1e6)))
                    .isOne();
        }
        assertThat(profiler.statistics().paths()).hasSize(240);
    }

    @Test
    void theTimelinesStayTogetherOverAnHourOfDrift() {
        gpu.rig.drift(100);
        start(FrameOptions.defaults());
        for (int i = 0; i < 36_000; i++) {
            gpu.mock.elapseCpu(Duration.ofMillis(99));
            frame(1);
            // An idle GPU starts on a sample as soon as it is issued. Left alone, the drift would reach 360 ms.
            assertThat(profiler.poll(frame ->
                            assertThat(frame.gpuStart(0) - frame.cpuStart(0)).isBetween(0L, 50_000L)))
                    .isOne();
        }
    }

    @Test
    void memoryIsSnapshotAtItsInterval() {
        gpu.mock.memory(MemorySnapshot.Figure.FREE, 1024);
        start(FrameOptions.defaults().withMemoryInterval(2));
        IntStream.rangeClosed(1, 3).forEach(this::frame);
        List<Boolean> taken = new ArrayList<>();
        profiler.poll(frame -> taken.add(frame.memory().isPresent()));
        assertThat(taken).containsExactly(true, false, true);
    }

    private void start(FrameOptions options) {
        profiler = gpu.gpa().profileFrames(gpu.gpa().enable("GPUTime"), options);
    }

    private void frame(int units) {
        gpu.draw(gpu.gpa().sampler(), "s", units);
        gpu.mock.swapBuffers();
        profiler.endFrame();
    }

    private List<Double> times() {
        List<Double> times = new ArrayList<>();
        profiler.poll(frame -> times.add(frame.value(frame.sampleIndex("s"), frame.counterIndex("gputime"))));
        return times;
    }

    private List<String> statuses() {
        List<String> statuses = new ArrayList<>();
        profiler.poll(frame -> statuses.add(frame.status(0, 0).name()));
        return statuses;
    }
}
