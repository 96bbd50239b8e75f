package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL43C;

/** iris keeps dispatches in another batch than its queries, which therefore miss them. */
class IntelDispatchCases extends OnIntel {
    private static final String CYCLES = "GPUCycles";
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private int compute;

    @BeforeEach
    void compile() {
        compute = GL43C.glCreateShaderProgramv(
                GL43C.GL_COMPUTE_SHADER, "#version 430\nlayout(local_size_x = 1) in;\nvoid main() {}");
    }

    @Test
    void aSessionMarksTheCountersOfTheSampleWithTheDispatch() {
        Results results = gpa.measure(gpa.enable(CYCLES), this::drawAndDispatch);

        assertThat(results.sample("dispatch").value(CYCLES).status()).isEqualTo(Value.Status.SUSPECT);
        assertThat(results.sample("dispatch").value(CYCLES).reason()).contains("compute dispatches");
        assertThat(results.sample("draw").value(CYCLES).status()).isEqualTo(Value.Status.MEASURED);
    }

    @Test
    void aTimeIsMarkedWhereTheInvocationsAreReadBesideIt() {
        Results results = gpa.measure(gpa.enable("GPUTime", "ComputeShaderInvocations"), this::drawAndDispatch);

        Value invocations = results.sample("dispatch").value("ComputeShaderInvocations");
        assertThat(invocations.status()).isEqualTo(Value.Status.MEASURED);
        assertThat(invocations.asDouble()).isEqualTo(11);
        assertThat(results.sample("dispatch").value("GPUTime").status()).isEqualTo(Value.Status.SUSPECT);
        assertThat(results.sample("draw").value("GPUTime").status()).isEqualTo(Value.Status.MEASURED);
    }

    @Test
    void aDispatchThatComesLateMarksAWholeFrameAndThenOnlyItsOwnSample() {
        List<Results> frames = new ArrayList<>();
        try (FrameProfiler profiler = profileEveryFrame()) {
            for (int i = 0; i < 2; i++) {
                drawAndDispatch(profiler);
                profiler.endFrame();
                profiler.await(PATIENCE, frame -> frames.add(frame.snapshot()));
            }
        }

        assertThat(frames)
                .extracting(frame -> frame.sample("dispatch").value(CYCLES).status())
                .containsExactly(Value.Status.SUSPECT, Value.Status.SUSPECT);
        assertThat(frames)
                .extracting(frame -> frame.sample("draw").value(CYCLES).status())
                .containsExactly(Value.Status.SUSPECT, Value.Status.MEASURED);
    }

    @Test
    void aFrameWithoutDispatchesIsNotCutIntoABatchForEachSample() {
        try (FrameProfiler profiler = profileEveryFrame()) {
            long before = countingGpu("submissions");
            for (int i = 0; i < 20; i++) {
                triangles.draw(profiler, "draw", 1);
            }
            profiler.endFrame();
            GL43C.glFinish();

            assertThat(countingGpu("submissions") - before).isLessThan(10);
        }
    }

    /** Returns a profiler that has had one frame, without a dispatch. */
    private FrameProfiler profileEveryFrame() {
        FrameProfiler profiler = gpa.profileFrames(
                gpa.enable("GPUTime", CYCLES), FrameOptions.defaults().withHardwareInterval(1));
        triangles.draw(profiler, "draw", 1);
        profiler.endFrame();
        profiler.await(PATIENCE, frame -> {});
        return profiler;
    }

    private void drawAndDispatch(Sampler sampler) {
        triangles.draw(sampler, "draw", 1);
        int drawing = GL43C.glGetInteger(GL43C.GL_CURRENT_PROGRAM);
        GL43C.glUseProgram(compute);
        try (Sample sample = sampler.beginSample("dispatch")) {
            GL43C.glDispatchCompute(1, 1, 1);
        }
        GL43C.glUseProgram(drawing);
    }
}
