package io.github.gpa4j.agent.internal.experiments;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GLCapabilities;

/** Lets a draw touch one pixel at most, which leaves only its work on vertices and primitives. */
final class TinyScissor implements DrawOverride {
    /** With several viewports the plain calls would set the scissors of all, and only the first is saved. */
    private final boolean indexed;

    private final int[] box = new int[4];
    private boolean wasEnabled;

    TinyScissor() {
        GLCapabilities gl = GL.getCapabilities();
        indexed = gl.OpenGL41 || (gl.OpenGL30 && gl.GL_ARB_viewport_array);
    }

    @Override
    public boolean apply() {
        wasEnabled = GL11C.glIsEnabled(GL11C.GL_SCISSOR_TEST);
        GL11C.glGetIntegerv(GL11C.GL_SCISSOR_BOX, box);
        // The pixel lies inside the game's own box, so that nothing which the game protects is drawn on.
        set(true, Math.min(1, box[2]), Math.min(1, box[3]));
        return true;
    }

    @Override
    public boolean inEffect() {
        int[] now = new int[4];
        GL11C.glGetIntegerv(GL11C.GL_SCISSOR_BOX, now);
        return GL11C.glIsEnabled(GL11C.GL_SCISSOR_TEST) && now[2] <= 1 && now[3] <= 1;
    }

    @Override
    public void restore() {
        set(wasEnabled, box[2], box[3]);
    }

    private void set(boolean enabled, int width, int height) {
        if (indexed) {
            GL41C.glScissorIndexed(0, box[0], box[1], width, height);
        } else {
            GL11C.glScissor(box[0], box[1], width, height);
        }
        Switches.set(GL11C.GL_SCISSOR_TEST, indexed ? 0 : Switches.ALL, enabled);
    }
}
