package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import org.lwjgl.opengl.GL33C;

/** Draws whose counts are known: triangles that each cover the whole viewport. */
final class Triangles {
    /** The vertex shader, after its version line. */
    static final String VERTEX = """
            void main() {
                int corner = gl_VertexID % 3;
                gl_Position = vec4(corner == 1 ? 3.0 : -1.0, corner == 2 ? 3.0 : -1.0, 0.0, 1.0);
            }
            """;

    /** The fragment shader, after its version line. Its cost grows with {@code rounds}. */
    static final String FRAGMENT = """
            precision highp float;
            uniform int rounds;
            out vec4 colour;
            void main() {
                float x = gl_FragCoord.x;
                for (int i = 0; i < rounds; i++) {
                    x = sin(x) + gl_FragCoord.y;
                }
                colour = vec4(x);
            }
            """;

    private final int program = GL33C.glCreateProgram();

    /** Binds what the draws need, and draws once, since a driver's own set-up work is counted too. */
    Triangles() {
        attach(GL33C.GL_VERTEX_SHADER, VERTEX);
        attach(GL33C.GL_FRAGMENT_SHADER, FRAGMENT);
        GL33C.glLinkProgram(program);
        assertThat(GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS)).isOne();
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        draw(1);
        GL33C.glFinish();
    }

    private void attach(int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, "#version 330\n" + source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
    }

    void setShaderRounds(int rounds) {
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "rounds"), rounds);
    }

    /** Makes one draw call for each triangle. */
    void draw(int triangles) {
        for (int i = 0; i < triangles; i++) {
            GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
            // Mesa would otherwise merge neighbouring draws, which the counting GPU counts as fewer.
            GL33C.glFrontFace(i % 2 == 0 ? GL33C.GL_CW : GL33C.GL_CCW);
        }
    }

    /** Draws inside a sample. */
    void draw(Sampler sampler, String name, int triangles) {
        try (Sample sample = sampler.beginSample(name)) {
            draw(triangles);
        }
    }
}
