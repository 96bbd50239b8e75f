package io.github.gpa4j.agent.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL31;
import org.lwjgl.opengl.GL43;

/** Draws passes of known sizes, or has one fault planted in it. The arguments are the scene and the frames. */
public final class PassGame {
    public static final int FILTERS = 5;
    public static final int LABELS = 600;
    public static final int OBJECTS = 3000;
    public static final String MARKUP = "// </script><img src=x onerror=alert(1)>";

    private final int[] filters = new int[FILTERS];
    private final int[] textures = {texture(2), texture(2)};
    private final int[] targets = {framebuffer(16), framebuffer(16)};
    private final int shared = program("tint");
    private final int tint = GL20.glGetUniformLocation(shared, "tint");
    private final List<Integer> cache = new ArrayList<>();

    private PassGame() {
        Arrays.setAll(filters, i -> program("strength" + i));
    }

    public static void main(String[] args) {
        try (Stage stage = new Stage()) {
            PassGame game = new PassGame();
            stage.play(Integer.parseInt(args[1]), frame -> game.render(args[0], frame));
            System.out.println("error " + GL11.glGetError());
        }
    }

    private void render(String scene, int frame) {
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
        GL11.glViewport(0, 0, 4, 4);
        GL20.glUseProgram(shared);
        switch (scene) {
            case "passes" -> {
                drawWorld();
                drawHud();
                drawTrail(frame);
                applyFilters();
                fillCache();
            }
            case "small-draws" -> drawLabels();
            case "redundant-state" -> {
                bindMaterial();
                drawWorld();
            }
            case "leak" -> {
                drawWorld();
                showTooltip();
            }
            case "objects" -> drawObjects();
            default -> throw new IllegalArgumentException(scene);
        }
    }

    private void drawWorld() {
        for (int i = 0; i < 7; i++) {
            triangle();
        }
    }

    /** Makes the very same calls as the world before it, so only the stack tells them apart. */
    private void drawHud() {
        for (int i = 0; i < 3; i++) {
            triangle();
        }
    }

    private void drawTrail(int frame) {
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, targets[frame % 2]);
        GL11.glViewport(0, 0, 16, 16);
        GL31.glDrawArraysInstanced(GL11.GL_TRIANGLES, 0, 3, 4);
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
    }

    private void applyFilters() {
        GL11.glViewport(0, 0, 64, 32);
        for (int filter : filters) {
            GL20.glUseProgram(filter);
            GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3);
        }
    }

    /** Grows for a while and then stops, which is no leak. */
    private void fillCache() {
        if (cache.size() < 20) {
            cache.add(texture(4));
        }
        GL11.glDeleteTextures(texture(4));
    }

    private void drawLabels() {
        for (int i = 0; i < LABELS; i++) {
            GL11.glBindTexture(GL11.GL_TEXTURE_2D, textures[i % 2]);
            triangle();
        }
    }

    private void bindMaterial() {
        for (int i = 0; i < 30_000; i++) {
            GL20.glUseProgram(shared);
            GL20.glUniform1f(tint, 1);
        }
    }

    private void showTooltip() {
        texture(8);
    }

    private void drawObjects() {
        for (int i = 0; i < OBJECTS; i++) {
            GL43.glPushDebugGroup(GL43.GL_DEBUG_SOURCE_APPLICATION, 0, "object " + i);
            triangle();
            GL43.glPopDebugGroup();
        }
    }

    private static void triangle() {
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3);
    }

    static int texture(int side) {
        int texture = GL11.glGenTextures();
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, texture);
        GL11.glTexImage2D(GL11.GL_TEXTURE_2D, 0, GL11.GL_RGBA8, side, side, 0, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, 0);
        return texture;
    }

    static int framebuffer(int side) {
        int framebuffer = GL30.glGenFramebuffers();
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        GL30.glFramebufferTexture2D(
                GL30.GL_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, GL11.GL_TEXTURE_2D, texture(side), 0);
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
        return framebuffer;
    }

    /** Links a program and throws its shaders away, as games do. */
    static int program(String uniform) {
        int program = GL20.glCreateProgram();
        int vertex = shader(program, GL20.GL_VERTEX_SHADER, "void main() { gl_Position = gl_Vertex; }");
        int fragment = shader(program, GL20.GL_FRAGMENT_SHADER, fragmentSource(uniform));
        GL20.glLinkProgram(program);
        GL20.glDetachShader(program, vertex);
        GL20.glDetachShader(program, fragment);
        return program;
    }

    public static String fragmentSource(String uniform) {
        return MARKUP + "\nuniform float " + uniform + ";\nuniform sampler2D image;\n" + "void main() { gl_FragColor = "
                + uniform + " * texture2D(image, gl_FragCoord.xy); }\n";
    }

    static int shader(int program, int type, String source) {
        int shader = GL20.glCreateShader(type);
        GL20.glShaderSource(shader, source);
        GL20.glCompileShader(shader);
        GL20.glAttachShader(program, shader);
        GL20.glDeleteShader(shader);
        return shader;
    }
}
