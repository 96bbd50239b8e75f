package io.github.gpa4j.agent.games;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL30;

/** Draws many blended layers, a mesh of very small triangles, and a plain background, each from its own method. */
public final class FillGame {
    public static final int LAYERS = 24;

    private static final int SIDE = 256;
    private static final int FRAMES = 30;
    private static final int CELLS = 128;

    private FillGame() {}

    public static void main(String[] args) {
        try (Stage stage = new Stage()) {
            GL11.glBindTexture(GL11.GL_TEXTURE_2D, GL11.glGenTextures());
            GL11.glTexImage2D(
                    GL11.GL_TEXTURE_2D, 0, GL11.GL_RGBA8, SIDE, SIDE, 0, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, 0L);
            GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, GL30.glGenFramebuffers());
            GL30.glFramebufferTexture2D(
                    GL30.GL_FRAMEBUFFER,
                    GL30.GL_COLOR_ATTACHMENT0,
                    GL11.GL_TEXTURE_2D,
                    GL11.glGetInteger(GL11.GL_TEXTURE_BINDING_2D),
                    0);
            GL11.glViewport(0, 0, SIDE, SIDE);
            GL15.glBufferData(GL15.GL_ARRAY_BUFFER, vertices(), GL15.GL_STATIC_DRAW);
            GL11.glBlendFunc(GL11.GL_SRC_ALPHA, GL11.GL_ONE_MINUS_SRC_ALPHA);
            stage.play(FRAMES, frame -> {
                drawSky();
                drawGravel();
                drawSmoke();
            });
        }
    }

    /** Returns the layers, each a triangle that covers the target, and then a triangle in each cell of a grid. */
    private static float[] vertices() {
        float[] vertices = new float[6 * (LAYERS + CELLS * CELLS)];
        float step = 2f / CELLS;
        for (int i = 0; i < vertices.length / 6; i++) {
            int row = (i - LAYERS) / CELLS;
            float x = i < LAYERS ? -1 : (i - LAYERS) % CELLS * step - 1;
            float y = i < LAYERS ? -1 : row * step - 1;
            float size = i < LAYERS ? 4 : step;
            System.arraycopy(new float[] {x, y, x + size, y, x, y + size}, 0, vertices, 6 * i, 6);
        }
        return vertices;
    }

    private static void drawSky() {
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3);
    }

    private static void drawGravel() {
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 3 * LAYERS, 3 * CELLS * CELLS);
    }

    private static void drawSmoke() {
        GL11.glEnable(GL11.GL_BLEND);
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3 * LAYERS);
        GL11.glDisable(GL11.GL_BLEND);
    }
}
