package io.github.gpa4j.agent.internal.experiments;

import java.util.Arrays;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;

/** Turns blending off in the draw buffers that the pass began with. */
final class NoBlending implements DrawOverride {
    private final int[] buffers = GL.getCapabilities().OpenGL30 ? GameProgram.drawBuffers() : new int[] {Switches.ALL};
    private int[] turnedOff = {};

    @Override
    public boolean apply() {
        turnedOff = blending();
        set(false);
        return turnedOff.length > 0;
    }

    @Override
    public boolean inEffect() {
        return blending().length == 0;
    }

    @Override
    public void restore() {
        set(true);
    }

    private int[] blending() {
        return Arrays.stream(buffers)
                .filter(buffer -> Switches.isOn(GL11C.GL_BLEND, buffer))
                .toArray();
    }

    private void set(boolean on) {
        for (int buffer : turnedOff) {
            Switches.set(GL11C.GL_BLEND, buffer, on);
        }
    }
}
