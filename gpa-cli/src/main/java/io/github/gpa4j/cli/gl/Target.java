package io.github.gpa4j.cli.gl;

import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glReadPixels;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;

/**
 * A framebuffer to draw into.
 *
 * @param size its size
 * @param framebuffer its name
 * @param colour its colour texture, or 0
 * @param depth its depth texture, or 0
 */
public record Target(Size size, int framebuffer, int colour, int depth) {
    /** Makes draws go to the whole of this target. */
    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size.width(), size.height());
    }

    /** Binds this target and returns its colours, waiting for the GPU. */
    public Picture read() {
        Picture picture = new Picture(size);
        bind();
        glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, picture.rgba());
        return picture;
    }
}
