package io.github.gpa4j.checks.soak;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL43C;

/** Marks its work with debug groups, and makes a texture in each frame. */
final class GlGame implements Game {
    private static final ByteBuffer PIXEL = ByteBuffer.allocateDirect(4);

    private final Gpu gpu;

    GlGame(Consumer<String> faults) {
        gpu = new GlGpu(faults, false);
    }

    @Override
    public Gpu gpu() {
        return gpu;
    }

    @Override
    public void frame(String tile) {
        int texture = GL43C.glGenTextures();
        GL43C.glBindTexture(GL43C.GL_TEXTURE_2D, texture);
        GL43C.glTexImage2D(
                GL43C.GL_TEXTURE_2D, 0, GL43C.GL_RGBA8, 1, 1, 0, GL43C.GL_RGBA, GL43C.GL_UNSIGNED_BYTE, PIXEL);
        drawInGroup("scene", 2);
        drawInGroup(tile, 1);
        GL43C.glDeleteTextures(texture);
        gpu.swap();
    }

    private void drawInGroup(String name, int draws) {
        GL43C.glPushDebugGroup(GL43C.GL_DEBUG_SOURCE_APPLICATION, 0, name);
        for (int i = 0; i < draws; i++) {
            gpu.draw();
        }
        GL43C.glPopDebugGroup();
    }
}
