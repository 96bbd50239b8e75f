package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Backend;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.testkit.BackendContract;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengles.GLES32;

/** OpenGL ES, which has times and no counting queries. On the counting GPU those times are exact. */
class EsCases extends BackendContract {
    private static HeadlessContext context;

    @BeforeAll
    static void createContext() {
        context = HeadlessContext.builder().es(true).debug(true).create();
        int program = GLES32.glCreateProgram();
        Map.of(GLES32.GL_VERTEX_SHADER, Triangles.VERTEX, GLES32.GL_FRAGMENT_SHADER, Triangles.FRAGMENT)
                .forEach((stage, source) -> {
                    int shader = GLES32.glCreateShader(stage);
                    GLES32.glShaderSource(shader, "#version 300 es\n" + source);
                    GLES32.glCompileShader(shader);
                    GLES32.glAttachShader(program, shader);
                });
        GLES32.glLinkProgram(program);
        GLES32.glUseProgram(program);
        GLES32.glDrawArrays(GLES32.GL_TRIANGLES, 0, 3);
        GLES32.glFinish();
    }

    @AfterAll
    static void closeTheContext() {
        context.close();
    }

    @AfterEach
    void raisedNoError() {
        assertThat(GLES32.glGetError()).isEqualTo(GLES32.GL_NO_ERROR);
    }

    @Override
    protected Backend backend() {
        return GlBackend.current();
    }

    @Override
    protected void work(int units) {
        for (int i = 0; i < units; i++) {
            GLES32.glDrawArrays(GLES32.GL_TRIANGLES, 0, 3);
        }
    }

    @Override
    protected void swap() {
        GLES32.glFlush();
    }

    @Override
    protected Map<String, Long> countsPerUnit() {
        return onCountingGpu() ? Map.of("GPUTime", 1_000_000L) : Map.of();
    }

    @Test
    void offersNoStatisticsButTheMonitorsThatTheDriverHas() {
        try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
            assertThat(gpa.device().driver()).startsWith("OpenGL ES");
            assertThat(gpa.whyUnsupported("VerticesSubmitted").orElseThrow()).contains("OpenGL ES has no query");
            assertThat(gpa.supports("GRBM.2")).isEqualTo(onCountingGpu());
            if (onCountingGpu()) {
                Results results = gpa.measure(gpa.enable("GRBM.2"), pass -> {
                    try (Sample draws = pass.beginSample("draws")) {
                        work(3);
                    }
                });
                assertThat(results.sample("draws").value("GRBM.2").asDouble()).isEqualTo(3 * 1_002_000);
            }
        }
    }

    @Test
    void samplesAreDebugGroups() {
        try (GpaContext gpa = GpaContext.open(GlBackend.current());
                FrameProfiler profiler = gpa.profileFrames(
                        gpa.enable("GPUTime"), FrameOptions.defaults().withDebugGroups(true));
                Sample scene = profiler.beginSample("scene")) {
            assertThat(GLES32.glGetInteger(GLES32.GL_DEBUG_GROUP_STACK_DEPTH)).isEqualTo(2);
        }
    }

    private static boolean onCountingGpu() {
        return System.getenv("AMDGPU_GPU_ID") != null;
    }
}
