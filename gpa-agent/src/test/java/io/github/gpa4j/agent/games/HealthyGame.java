package io.github.gpa4j.agent.games;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;

/** Clears, streams a few vertices and draws a few times a frame. With the argument "capped" it sleeps after that. */
public final class HealthyGame {
    private static final float[] TRIANGLE = {-1, -1, 0, -1, -1, 0};

    private HealthyGame() {}

    public static void main(String[] args) {
        boolean capped = args[0].equals("capped");
        try (Stage stage = new Stage()) {
            stage.play(capped ? 90 : 1500, frame -> {
                GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
                drawWorld();
                drawHud();
                if (capped) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(16));
                }
            });
        }
    }

    private static void drawWorld() {
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3);
    }

    private static void drawHud() {
        GL15.glBufferSubData(GL15.GL_ARRAY_BUFFER, 0, TRIANGLE);
        GL11.glEnable(GL11.GL_BLEND);
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 3);
        GL11.glDisable(GL11.GL_BLEND);
    }
}
