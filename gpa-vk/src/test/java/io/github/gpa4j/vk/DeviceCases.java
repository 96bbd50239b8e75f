package io.github.gpa4j.vk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** What the tests on a device share. Each opens its own. */
abstract class DeviceCases {
    static final Duration PATIENCE = Duration.ofSeconds(30);
    static final String TIME = "GPUTime";
    static final String VERTICES = "VerticesSubmitted";
    static final String SAMPLES = "SamplesPassed";
    static final String INVOCATIONS = "ComputeShaderInvocations";

    TestGpu gpu;
    GpaContext gpa;

    final void open(TestGpu on) {
        gpu = on;
        gpa = GpaContext.open(on.vk);
    }

    @AfterEach
    final void close() {
        gpa.close();
        gpu.close();
    }

    final Results measure(Runnable workload) {
        return measure(workload, TIME, VERTICES, SAMPLES, INVOCATIONS);
    }

    final Results measure(Runnable workload, String... counters) {
        return gpa.measure(gpa.enable(counters), PATIENCE, pass -> workload.run());
    }

    static List<Results> drain(FrameProfiler profiler) {
        List<Results> frames = new ArrayList<>();
        profiler.await(PATIENCE, frame -> frames.add(frame.snapshot()));
        return frames;
    }

    static void assertMeasured(Value value, double expected) {
        assertThat(value.status()).as(value.reason()).isEqualTo(Value.Status.MEASURED);
        assertThat(value.asDouble()).isEqualTo(expected);
    }

    static void assertStatus(Value value, Value.Status status, String reason) {
        assertThat(value.status()).as("%s", value).isEqualTo(status);
        assertThat(value.reason()).contains(reason);
    }

    static void assertMissing(Value value, String reason) {
        assertStatus(value, Value.Status.MISSING, reason);
    }

    static void assertDraws(SampleResult sample, int draws) {
        assertMeasured(sample.value(VERTICES), (double) draws * TestGpu.verticesPerDraw());
        assertMeasured(sample.value(SAMPLES), (double) draws * TestGpu.samplesPerDraw());
        assertTime(sample, draws);
    }

    static void assertDispatches(SampleResult sample, int dispatches) {
        assertMeasured(sample.value(INVOCATIONS), (double) dispatches * TestGpu.invocationsPerDispatch());
        assertTime(sample, dispatches);
    }

    /** The counting GPU takes a millisecond for each draw or dispatch. Of lavapipe we know only that time passes. */
    static void assertTime(SampleResult sample, int commands) {
        if (TestGpu.onCountingGpu()) {
            assertMeasured(sample.value(TIME), commands * 1e6);
        } else {
            assertThat(sample.value(TIME).asDouble())
                    .as("%s", sample.value(TIME))
                    .isBetween(0.0, 30e9);
        }
    }
}
