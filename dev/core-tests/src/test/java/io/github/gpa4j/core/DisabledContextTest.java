package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.Allocations;
import io.github.gpa4j.testkit.ContextContract;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DisabledContextTest extends ContextContract {
    private final GpaContext gpa = open();

    @Override
    protected GpaContext open() {
        return GpaContext.openOrDisabled(() -> {
            throw new NoClassDefFoundError("org/lwjgl/opengl/GL");
        });
    }

    @Override
    protected void work(int units) {}

    @Override
    protected Map<String, Long> countsPerUnit() {
        return Map.of("VerticesSubmitted", 3L, "AnyNameAtAll", 1L);
    }

    @Override
    protected void assertUnits(Function<String, Value> values, int units) {
        assertThat(countsPerUnit().keySet())
                .map(values)
                .extracting(Value::status)
                .containsOnly(Value.Status.MISSING);
    }

    @Test
    void theReasonIsLoggedAndCanBeAskedFor() {
        assertThat(SmallGpu.warningsOf(() -> GpaContext.openOrDisabled(() -> null)))
                .hasSize(1);
        assertThat(gpa.counters()).isEmpty();
        assertThat(gpa.whyUnsupported("GPUTime").orElseThrow()).contains("org/lwjgl/opengl/GL");
        assertThat(gpa.memory().available()).isFalse();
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
