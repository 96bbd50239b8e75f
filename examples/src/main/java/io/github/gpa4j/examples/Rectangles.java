package io.github.gpa4j.examples;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** Stands for your engine's 2D layer: rectangles in pixels from the top left, coloured 0xRRGGBBAA. */
final class Rectangles {
    private static final int RECTANGLE_BYTES = 20;
    private static final String VERTEX = """
            #version 330
            layout(location = 0) in vec4 box;
            layout(location = 1) in uint rgba;
            uniform vec2 screen;
            flat out vec4 tint;
            void main() {
                vec2 corner = box.xy + box.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
                gl_Position = vec4((corner / screen * 2 - 1) * vec2(1, -1), 0, 1);
                tint = vec4((uvec4(rgba) >> uvec4(24, 16, 8, 0)) & 255u) / 255;
            }
            """;
    private static final String FRAGMENT = """
            #version 330
            flat in vec4 tint;
            out vec4 colour;
            void main() {
                colour = tint;
            }
            """;

    private final ByteBuffer batch = BufferUtils.createByteBuffer(10_000 * RECTANGLE_BYTES);
    private final int screen;

    Rectangles() {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, VERTEX);
        attach(program, GL33C.GL_FRAGMENT_SHADER, FRAGMENT);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        screen = GL33C.glGetUniformLocation(program, "screen");

        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glVertexAttribPointer(0, 4, GL33C.GL_FLOAT, false, RECTANGLE_BYTES, 0);
        GL33C.glVertexAttribIPointer(1, 1, GL33C.GL_UNSIGNED_INT, RECTANGLE_BYTES, 16);
        for (int attribute = 0; attribute < 2; attribute++) {
            GL33C.glEnableVertexAttribArray(attribute);
            GL33C.glVertexAttribDivisor(attribute, 1);
        }
        GL33C.glEnable(GL33C.GL_BLEND);
        GL33C.glBlendFunc(GL33C.GL_SRC_ALPHA, GL33C.GL_ONE_MINUS_SRC_ALPHA);
    }

    private static void attach(int program, int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
    }

    void add(float x, float y, float width, float height, int colour) {
        batch.putFloat(x).putFloat(y).putFloat(width).putFloat(height).putInt(colour);
    }

    /** Draws what was added since the last call, four vertices to a rectangle. */
    void draw(int screenWidth, int screenHeight) {
        batch.flip();
        GL33C.glUniform2f(screen, screenWidth, screenHeight);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, batch, GL33C.GL_STREAM_DRAW);
        GL33C.glDrawArraysInstanced(GL33C.GL_TRIANGLE_STRIP, 0, 4, batch.limit() / RECTANGLE_BYTES);
        batch.clear();
    }
}
