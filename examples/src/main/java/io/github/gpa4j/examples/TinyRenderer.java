package io.github.gpa4j.examples;

import org.lwjgl.opengl.GL33C;

/** Stands for your renderer in the lessons: it draws triangles that each cover the whole target. */
final class TinyRenderer {
    private static final String VERTEX = """
            #version 330
            void main() {
                int corner = gl_VertexID % 3;
                gl_Position = vec4(corner == 1 ? 3 : -1, corner == 2 ? 3 : -1, 0, 1);
            }
            """;
    private static final String FRAGMENT = """
            #version 330
            out vec4 colour;
            void main() {
                colour = sin(gl_FragCoord);
            }
            """;

    TinyRenderer() {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, VERTEX);
        attach(program, GL33C.GL_FRAGMENT_SHADER, FRAGMENT);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        // A driver finishes compiling shaders at the first draw, which should not be the one that is measured.
        draw(1);
        GL33C.glFinish();
    }

    private static void attach(int program, int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
    }

    void drawShadows() {
        draw(100);
    }

    void drawWorld() {
        draw(400);
    }

    /** A window would call {@code glfwSwapBuffers} here. */
    void swapBuffers() {
        GL33C.glFinish();
    }

    private static void draw(int triangles) {
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3 * triangles);
    }
}
