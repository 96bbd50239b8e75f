package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/** Each of these would abort the JVM if a call went through LWJGL's function table. */
class MissingPartsCases {
    private static final Set<String> HIDDEN = new HashSet<>();

    @BeforeAll
    static void makeEntryPointsRemovable() {
        FunctionProvider real = org.lwjgl.egl.EGL.getFunctionProvider();
        GL.create(name ->
                HIDDEN.contains(MemoryUtil.memASCII(MemoryUtil.memAddress(name))) ? 0 : real.getFunctionAddress(name));
    }

    @AfterEach
    void showAll() {
        HIDDEN.clear();
    }

    @Test
    void noContextIsAnExceptionThatNamesTheFix() {
        assertThatThrownBy(GlBackend::current)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("No OpenGL context is current", "render thread");
        try (GpaContext gpa = GpaContext.openOrDisabled(GlBackend::current)) {
            assertThat(gpa.counters()).isEmpty();
        }
    }

    @Test
    void contextOnAnotherThreadIsNoContext() {
        try (HeadlessContext gl = HeadlessContext.create()) {
            assertThatThrownBy(CompletableFuture.runAsync(GlBackend::current)::join)
                    .hasMessageContaining("No OpenGL context is current");
            assertThatThrownBy(CompletableFuture.runAsync(gl::close)::join).hasMessageContaining("belongs to thread");
        }
    }

    @Test
    void closedHeadlessContextIsGone() {
        HeadlessContext gl = HeadlessContext.create();
        gl.close();
        gl.close();

        assertThatThrownBy(gl::makeCurrent).hasMessageContaining("closed");
        assertThatThrownBy(GlBackend::current).hasMessageContaining("No OpenGL context is current");
    }

    @Test
    void capabilitiesNeedNotBeSet() {
        try (HeadlessContext gl = HeadlessContext.create()) {
            GL.setCapabilities(null);
            try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
                Results results = gpa.measure(
                        gpa.enable("GPUTime"), pass -> pass.beginSample("idle").close());
                assertThat(results.sample("idle").value("GPUTime").status()).isEqualTo(Value.Status.MEASURED);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "glGenQueries, false, false",
        "glGetQueryiv, false, false",
        "glGetQueryObjectuiv, false, false",
        "glGetQueryObjectui64v, false, true",
        "glQueryCounter, true, true",
        "glGetInteger64v, true, true",
        "glPushDebugGroup, true, true"
    })
    void missingEntryPointLeavesFewerCounters(String entryPoint, boolean hasTime, boolean hasVertices) {
        try (HeadlessContext gl = HeadlessContext.create()) {
            Triangles triangles = new Triangles();
            HIDDEN.add(entryPoint);
            try (GpaContext gpa = GpaContext.open(GlBackend.current());
                    FrameProfiler profiler = gpa.profileFrames(
                            gpa.enableAvailable("GPUTime", "VerticesSubmitted"),
                            FrameOptions.defaults().withDebugGroups(true))) {
                triangles.draw(profiler, "draw", 2);
                profiler.endFrame();
                List<SampleResult> draws = new ArrayList<>();
                profiler.await(
                        Duration.ofSeconds(60),
                        frame -> draws.add(frame.snapshot().sample("draw")));

                assertValue(gpa, draws.get(0), "GPUTime", hasTime, 2_000_000);
                assertValue(gpa, draws.get(0), "VerticesSubmitted", hasVertices, 2 * 8);
            }
            assertThat(GL11C.glGetError()).isZero();
        }
    }

    private static void assertValue(GpaContext gpa, SampleResult draw, String counter, boolean offered, double value) {
        if (offered) {
            assertThat(draw.value(counter).asDouble()).isEqualTo(value);
        } else {
            assertThat(gpa.whyUnsupported(counter).orElseThrow()).contains("lacks their entry points");
        }
    }
}
