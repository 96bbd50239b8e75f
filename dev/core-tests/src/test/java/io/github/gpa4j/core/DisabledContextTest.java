package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.Allocations;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DisabledContextTest {
    private final GpaContext gpa = GpaContext.openOrDisabled(() -> {
        throw new NoClassDefFoundError("org/lwjgl/opengl/GL");
    });

    @Test
    void theReasonIsLoggedAndCanBeAskedFor() {
        assertThat(SmallGpu.warningsOf(() -> GpaContext.openOrDisabled(() -> null)))
                .hasSize(1);
        assertThat(gpa.counters()).isEmpty();
        assertThat(gpa.whyUnsupported("GPUTime").orElseThrow()).contains("org/lwjgl/opengl/GL");
        assertThat(gpa.memory().available()).isFalse();
    }

    @Test
    void measuringCodeStillRunsAndFindsItsValuesMissing() {
        Results results = gpa.measure(
                gpa.enable("GPUTime", "Anything"),
                pass -> pass.beginSample("scene").close());
        assertThat(results.sample("scene").value("GPUTime").status()).isEqualTo(Value.Status.MISSING);
    }

    @Test
    void profilingCostsNothing() {
        FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"));
        Consumer<Frame> never = frame -> {
            throw new AssertionError("A disabled profiler has no frames.");
        };
        assertThat(Allocations.inSteadyState(100, () -> {
                    gpa.sampler().beginSample("scene").close();
                    profiler.endFrame();
                    profiler.poll(never);
                }))
                .isZero();
        assertThat(profiler.statistics().frameCount()).isZero();
    }
}
