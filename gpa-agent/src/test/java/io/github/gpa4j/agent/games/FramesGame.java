package io.github.gpa4j.agent.games;

import java.util.List;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL43;

/**
 * Draws the same frame again and again: 10 and 20 triangles into a framebuffer of its own, then 30 on the screen.
 *
 * <p>Its arguments are the window system, the number of frames, and any of "groups", "slow" and "exit".
 */
public final class FramesGame {
    public static final int DRAWS = 3;
    public static final int TRIANGLES = 60;
    public static final int EXIT_STATUS = 42;

    private FramesGame() {}

    public static void main(String[] args) throws InterruptedException {
        List<String> wishes = List.of(args);
        try (Display display = Display.open(args[0])) {
            GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, GL15.glGenBuffers());
            GL15.glBufferData(GL15.GL_ARRAY_BUFFER, new float[2 * 90], GL15.GL_STATIC_DRAW);
            GL11.glVertexPointer(2, GL11.GL_FLOAT, 0, 0);
            GL11.glEnableClientState(GL11.GL_VERTEX_ARRAY);
            int framebuffer = framebuffer();
            for (int frame = Integer.parseInt(args[1]); frame > 0; frame--) {
                render(framebuffer, wishes.contains("groups"));
                display.swap().run();
                if (wishes.contains("slow")) {
                    Thread.sleep(5);
                }
            }
            System.out.println("error " + GL11.glGetError());
            if (wishes.contains("exit")) {
                System.exit(EXIT_STATUS);
            }
        }
    }

    private static int framebuffer() {
        int colour = GL30.glGenRenderbuffers();
        GL30.glBindRenderbuffer(GL30.GL_RENDERBUFFER, colour);
        GL30.glRenderbufferStorage(GL30.GL_RENDERBUFFER, GL11.GL_RGBA8, 16, 16);
        int framebuffer = GL30.glGenFramebuffers();
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        GL30.glFramebufferRenderbuffer(GL30.GL_FRAMEBUFFER, GL30.GL_COLOR_ATTACHMENT0, GL30.GL_RENDERBUFFER, colour);
        return framebuffer;
    }

    private static void render(int framebuffer, boolean groups) {
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        if (groups) {
            GL43.glPushDebugGroup(GL43.GL_DEBUG_SOURCE_APPLICATION, 0, "shadows");
        }
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 30);
        if (groups) {
            GL43.glPushDebugGroup(GL43.GL_DEBUG_SOURCE_APPLICATION, 0, "trées");
        }
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 60);
        if (groups) {
            GL43.glPopDebugGroup();
            GL43.glPopDebugGroup();
        }
        GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
        GL11.glDrawArrays(GL11.GL_TRIANGLES, 0, 90);
    }
}
