package io.github.gpa4j.gl.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.Gl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL15C;

/** The timers and faults of drivers that cannot run here, against a fake of the GL calls. */
class TimerTest {
    private static final int RESET_NOTIFICATION_STRATEGY = 0x8256;
    private static final int LOSE_CONTEXT_ON_RESET = 0x8252;

    private final FakeGl gl = new FakeGl();

    @Test
    void withNoTimestampBitsEachSpanIsTimed() {
        gl.bits.put(Gl.TIMESTAMP, 0);
        try (GpaContext gpa = desktop()) {
            SampleResult scene = gpa.measure(gpa.enable("GPUTime"), pass -> {
                        try (Sample outer = pass.beginSample("scene")) {
                            gl.nanos += 100;
                            spend(pass, "shadows", 2000);
                            gl.nanos += 30;
                        }
                    })
                    .sample("scene");

            assertThat(scene.value("GPUTime").asDouble()).isEqualTo(2130);
            assertThat(scene.self("GPUTime").asDouble()).isEqualTo(130);
            assertThat(scene.intervals().get(0).gpuStart()).isEqualTo(Frame.NO_TIME);
        }
        assertThat(gl.live).isEmpty();
    }

    @Test
    void withNoTimestampBitsTheApplicationsTimerComesFirst() {
        gl.bits.put(Gl.TIMESTAMP, 0);
        gl.beginQuery(Gl.TIME_ELAPSED, 9999);
        try (GpaContext gpa = desktop()) {
            assertMissing(time(gpa, 500), "its own query");
            gl.endQuery(Gl.TIME_ELAPSED);
            assertThat(time(gpa, 500).asDouble()).isEqualTo(500);
        }
    }

    @Test
    void counterWithNoBitsIsNotOffered() {
        gl.bits.putAll(Map.of(Gl.TIMESTAMP, 0, Gl.TIME_ELAPSED, 0, GL15C.GL_SAMPLES_PASSED, 0));
        try (GpaContext gpa = desktop()) {
            assertThat(gpa.whyUnsupported("GPUTime").orElseThrow()).contains("0 bits");
            assertThat(gpa.whyUnsupported("SamplesPassed").orElseThrow()).contains("0 bits");
        }
    }

    @Test
    void timerOf36BitsGivesTheRightDurationAcrossAWrap() {
        gl.bits.put(Gl.TIMESTAMP, 36);
        gl.nanos = (1L << 36) - 400;
        try (GpaContext gpa = desktop()) {
            Value time = time(gpa, 1000);

            assertThat(time.asDouble()).isEqualTo(1000);
            assertThat(time.status()).isEqualTo(Value.Status.MEASURED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {36, 64})
    void timerThatJumpsBackIsMissing(int bits) {
        gl.bits.put(Gl.TIMESTAMP, bits);
        try (GpaContext gpa = desktop()) {
            assertThat(time(gpa, -5_000_000).status()).isEqualTo(Value.Status.MISSING);
            assertThat(time(gpa, 700).asDouble()).isEqualTo(700);
        }
    }

    @Test
    void counterOf32OnesIsUnsigned() {
        try (GpaContext gpa = desktop()) {
            Results results = gpa.measure(gpa.enable("SamplesPassed"), pass -> {
                try (Sample draw = pass.beginSample("draw")) {
                    gl.samplesPassed += 0xFFFFFFFFL;
                }
            });

            assertThat(results.sample("draw").value("SamplesPassed").asDouble()).isEqualTo(4294967295.0);
        }
    }

    @Test
    void narrowCounterThatFilledUpIsSuspect() {
        gl.bits.putAll(Map.of(Gl.TIMESTAMP, 0, Gl.TIME_ELAPSED, 32, GL15C.GL_SAMPLES_PASSED, 24));
        try (GpaContext gpa = desktop()) {
            Value samples = gpa.measure(gpa.enable("SamplesPassed"), pass -> {
                        try (Sample draw = pass.beginSample("draw")) {
                            gl.samplesPassed += 20_000_000;
                        }
                    })
                    .sample("draw")
                    .value("SamplesPassed");

            assertThat(samples.asDouble()).isEqualTo((1 << 24) - 1);
            assertThat(List.of(samples, time(gpa, 5_000_000_000L))).allSatisfy(full -> {
                assertThat(full.status()).isEqualTo(Value.Status.SUSPECT);
                assertThat(full.reason()).contains("counter was full");
            });
            assertThat(time(gpa, 4_000_000_000L).status()).isEqualTo(Value.Status.MEASURED);
        }
    }

    @Test
    void clockIsNotAskedWithoutTheExtensionThatHasItsCall() {
        try (GpaContext gpa = gl.open("Acme", "Acme 1", "2.1 Acme", "GL_ARB_timer_query")) {
            assertThat(time(gpa, 500).asDouble()).isEqualTo(500);
            assertThat(gl.clockCalls).isZero();
        }
        try (GpaContext gpa = gl.open("Acme", "Acme 1", "2.1 Acme", "GL_ARB_timer_query", "GL_ARB_sync")) {
            time(gpa, 500);
            assertThat(gl.clockCalls).isPositive();
        }
    }

    @Test
    void disjointSpoilsEveryFrameInFlightAndNoOther() {
        gl.set(FakeGl.GPU_DISJOINT, 1);
        try (GpaContext gpa = gl.open("Google", "ANGLE", "OpenGL ES 3.0", "GL_EXT_disjoint_timer_query")) {
            assertThat(time(gpa, 100).asDouble()).as("after an old report").isEqualTo(100);
            FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"));
            frame(profiler);
            frame(profiler);
            gl.set(FakeGl.GPU_DISJOINT, 1);
            assertThat(drain(profiler)).hasSize(2).allSatisfy(time -> assertMissing(time, "disturbed"));

            frame(profiler);
            assertThat(drain(profiler)).extracting(Value::asDouble).containsExactly(1000.0);
        }
    }

    @Test
    void esWithoutTheExtensionSaysSo() {
        try (GpaContext gpa = gl.open("Google", "ANGLE", "OpenGL ES 2.0")) {
            assertThat(gpa.whyUnsupported("GPUTime").orElseThrow()).contains("GL_EXT_disjoint_timer_query");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "freedreno, FD630",
        "Mesa, Mali-G610 (Panfrost)",
        "Broadcom, V3D 4.2",
        "Apple, Apple M2",
        "Google, ANGLE (Mali-G78)"
    })
    void tilersTimesAreEstimatesAndForceNoFlush(String vendor, String renderer) {
        try (GpaContext gpa = gl.open(vendor, renderer, "3.3");
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
            frame(profiler);
            assertThat(gl.flushes).isZero();

            Value time = drain(profiler).get(0);
            assertThat(time.asDouble()).isEqualTo(1000);
            assertThat(time.status()).isEqualTo(Value.Status.ESTIMATED);
            assertThat(time.reason()).contains("render pass");
        }
    }

    @Test
    void aTilersVerdictIsMarkedEvenWithNoCounterOn() {
        try (GpaContext gpa = gl.open("Broadcom", "V3D 4.2", "3.3");
                FrameProfiler profiler = gpa.profileFrames(gpa.enable())) {
            frame(profiler);
            profiler.await(Duration.ofMinutes(1), done -> {});

            assertThat(profiler.statistics().verdict()).contains("from estimated times");
        }
    }

    @Test
    void nouveausNameForAFermiIsNoVideoCore() {
        try (GpaContext gpa = gl.open("nouveau", "NVC4", "4.1")) {
            assertThat(time(gpa, 1000).status()).isEqualTo(Value.Status.MEASURED);
        }
    }

    @Test
    void resultThatNeverArrivesTimesOutNamingTheSample() {
        gl.stuck = true;
        try (GpaContext gpa = desktop()) {
            assertThatThrownBy(() ->
                            gpa.measure(gpa.enable("GPUTime"), Duration.ofMillis(5), pass -> spend(pass, "late", 1)))
                    .isInstanceOf(GpaException.class)
                    .hasMessageContaining("'late'");
        }
    }

    @Test
    void afterContextLossPendingValuesAreMissingAndCloseSucceeds() {
        gl.set(RESET_NOTIFICATION_STRATEGY, LOSE_CONTEXT_ON_RESET);
        try (GpaContext gpa = gl.open("Acme", "Acme 1", "4.1", "GL_KHR_robustness", "GL_ATI_meminfo");
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "SamplesPassed"))) {
            frame(profiler);
            frame(profiler);
            gl.lost = true;

            assertThat(drain(profiler)).hasSize(2).allSatisfy(time -> assertMissing(time, "lost"));
            frame(profiler);
            assertThat(gpa.memory().reason()).contains("lost");
        }
    }

    @Test
    void aTimeTakenUnderMultiviewIsSuspectUnlessTheDriverDefinesIt() {
        try (GpaContext gpa = gl.open("Acme", "Acme 1", "4.1 Acme", "GL_OVR_multiview")) {
            gl.views = 2;
            assertThat(time(gpa, 500).status()).isEqualTo(Value.Status.SUSPECT);
            assertThat(time(gpa, 500).reason()).contains("multiview");
            gl.views = 0;
            assertThat(time(gpa, 500).status()).isEqualTo(Value.Status.MEASURED);
        }
        try (GpaContext gpa =
                gl.open("Acme", "Acme 1", "4.1 Acme", "GL_OVR_multiview", "GL_EXT_multiview_timer_query")) {
            gl.views = 2;
            assertThat(time(gpa, 500).status()).isEqualTo(Value.Status.MEASURED);
        }
    }

    private GpaContext desktop() {
        return gl.open("Acme", "Acme 1", "4.1 Acme");
    }

    private void spend(Sampler sampler, String name, long nanos) {
        try (Sample sample = sampler.beginSample(name)) {
            gl.nanos += nanos;
        }
    }

    private Value time(GpaContext gpa, long nanos) {
        return gpa.measure(gpa.enable("GPUTime"), pass -> spend(pass, "draw", nanos))
                .sample("draw")
                .value("GPUTime");
    }

    private void frame(FrameProfiler profiler) {
        spend(profiler, "draw", 1000);
        profiler.endFrame();
    }

    private static List<Value> drain(FrameProfiler profiler) {
        List<Value> times = new ArrayList<>();
        profiler.await(
                Duration.ofSeconds(60),
                frame -> times.add(frame.snapshot().sample("draw").value("GPUTime")));
        return times;
    }

    private static void assertMissing(Value value, String reason) {
        assertThat(value.status()).isEqualTo(Value.Status.MISSING);
        assertThat(value.reason()).contains(reason);
    }
}
