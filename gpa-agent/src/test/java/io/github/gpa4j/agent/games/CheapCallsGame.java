package io.github.gpa4j.agent.games;

import org.lwjgl.opengl.GL15;

/** Frames of nothing but calls that take next to no time, some of which are uploads. */
public final class CheapCallsGame {
    public static final int FRAMES = 400;
    public static final int CALLS = 2000;
    public static final int UPLOADS = 20;

    private CheapCallsGame() {}

    public static void main(String[] args) {
        float[] data = new float[2];
        try (Stage stage = new Stage()) {
            stage.play(FRAMES, frame -> {
                for (int i = 0; i < CALLS; i++) {
                    if (GL15.glIsEnabled(GL15.GL_BLEND) || !GL15.glIsEnabled(GL15.GL_DITHER)) {
                        throw new IllegalStateException("A call gave the wrong result.");
                    }
                }
                for (int i = 0; i < UPLOADS; i++) {
                    GL15.glBufferSubData(GL15.GL_ARRAY_BUFFER, 0, data);
                }
            });
        }
    }
}
