package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.opengles.GLES31;

/** Hardware counters in an OpenGL ES context. */
class EsCases {
    @Test
    void countsDispatches() {
        try (HeadlessContext context = HeadlessContext.builder().es(true).create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            GLES20.glUseProgram(GLES31.glCreateShaderProgramv(
                    GLES31.GL_COMPUTE_SHADER, "#version 310 es\nlayout(local_size_x = 1) in; void main() {}"));
            GLES31.glDispatchCompute(1, 1, 1);
            GLES20.glDepthFunc(0);

            Value value = OnGl.measure(gpa, gpa.enable("SQ_CS.4"), () -> GLES31.glDispatchCompute(1, 1, 1))
                    .value("SQ_CS.4");

            assertThat(value.asDouble()).isEqualTo(2_004_700 + 2_004_720 + 2_004_740 + 2_004_760);
            assertThat(value.status()).isEqualTo(Value.Status.MEASURED);
            assertThat(GLES20.glGetError()).isEqualTo(GLES20.GL_INVALID_ENUM);
        }
    }
}
