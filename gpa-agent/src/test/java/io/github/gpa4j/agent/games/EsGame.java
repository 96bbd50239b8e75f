package io.github.gpa4j.agent.games;

import org.lwjgl.opengles.GLES20;

/** Uses only the GLES binding, and leaves an error for itself to find. */
public final class EsGame {
    private EsGame() {}

    public static void main(String[] args) {
        try (Display display = Display.es()) {
            GLES20.glBindBuffer(GLES20.GL_ARRAY_BUFFER, GLES20.glGenBuffers());
            GLES20.glBufferData(GLES20.GL_ARRAY_BUFFER, new float[25], GLES20.GL_STATIC_DRAW);
            GLES20.glEnable(1);
            for (int frame = 0; frame < 4; frame++) {
                GLES20.glDrawArrays(GLES20.GL_TRIANGLE_STRIP, 0, 4);
                display.swap().run();
            }
            System.out.println("error " + GLES20.glGetError());
        }
    }
}
