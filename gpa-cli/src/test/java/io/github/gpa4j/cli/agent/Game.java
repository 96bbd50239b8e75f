package io.github.gpa4j.cli.agent;

import io.github.gpa4j.gl.HeadlessContext;
import java.util.List;
import org.lwjgl.egl.EGL10;
import org.lwjgl.opengl.GL11;

/** Clears and swaps so many times, prints its other arguments, and exits with status 7. */
public final class Game {
    private Game() {}

    public static void main(String[] args) throws InterruptedException {
        try (HeadlessContext context = HeadlessContext.create()) {
            for (int frame = Integer.parseInt(args[0]); frame > 0; frame--) {
                GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
                EGL10.eglSwapBuffers(EGL10.eglGetCurrentDisplay(), EGL10.eglGetCurrentSurface(EGL10.EGL_DRAW));
                Thread.sleep(5);
            }
        }
        System.out.println(List.of(args));
        System.exit(7);
    }
}
