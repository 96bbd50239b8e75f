package io.github.gpa4j.benchmarks;

import io.github.gpa4j.gl.HeadlessContext;
import org.lwjgl.egl.EGL14;
import org.lwjgl.opengl.GL33C;

/**
 * The worst case for the agent: 3,200 cheap GL calls a frame, and no work of its own to hide their cost. Each of its
 * 800 sprites binds a texture, sets two uniforms and draws. The argument is the number of frames.
 */
final class CheapCallsGame {
    private static final int SPRITES = 800;

    private static final String VERTEX_SHADER = """
            #version 330
            uniform vec2 place;
            void main() { gl_Position = vec4(place + 0.01 * vec2(gl_VertexID & 1, gl_VertexID >> 1), 0, 1); }
            """;

    private static final String FRAGMENT_SHADER = """
            #version 330
            uniform sampler2D image;
            uniform vec4 tint;
            out vec4 color;
            void main() { color = tint * texture(image, vec2(0)); }
            """;

    private final int[] textures = {texture(), texture()};
    private final int place;
    private final int tint;

    private CheapCallsGame() {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, VERTEX_SHADER);
        attach(program, GL33C.GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        place = GL33C.glGetUniformLocation(program, "place");
        tint = GL33C.glGetUniformLocation(program, "tint");
    }

    public static void main(String[] args) {
        int frames = Integer.parseInt(args[0]);
        RunClock clock = new RunClock(frames);
        try (HeadlessContext gl = HeadlessContext.create()) {
            long display = EGL14.eglGetCurrentDisplay();
            long surface = EGL14.eglGetCurrentSurface(EGL14.EGL_DRAW);
            CheapCallsGame game = new CheapCallsGame();
            for (int frame = 0; frame < frames; frame++) {
                clock.beginFrame();
                game.draw();
                EGL14.eglSwapBuffers(display, surface);
            }
            if (GL33C.glGetError() != GL33C.GL_NO_ERROR) {
                throw new IllegalStateException("GL refused a call, so the game did not do its work.");
            }
        }
    }

    private void draw() {
        for (int i = 0; i < SPRITES; i++) {
            float share = (float) i / SPRITES;
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, textures[i % 2]);
            GL33C.glUniform2f(place, share, -share);
            GL33C.glUniform4f(tint, share, 1, 1, 1);
            GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
        }
    }

    private static void attach(int program, int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
    }

    private static int texture() {
        int name = GL33C.glGenTextures();
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, 1, 1, 0, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, new int[1]);
        return name;
    }
}
