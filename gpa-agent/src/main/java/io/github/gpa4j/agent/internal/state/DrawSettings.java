package io.github.gpa4j.agent.internal.state;

import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL43;

/**
 * The settings that decide how many primitives a draw makes. Display lists and the attribute stacks change them
 * unseen, so after those GL is asked, at the next draw that needs the answer.
 */
public final class DrawSettings {
    private static final int RESTART = 1;
    private static final int FIXED_RESTART = 2;

    private int restarts;

    /** GL is asked only about these, since asking about a setting that it lacks is an error. */
    private int restartsEverEnabled;

    private boolean restartsStale;
    private int patchVertices = 3;
    private boolean patchEverSet;
    private boolean patchStale;

    public void enable(int capability) {
        restarts |= bit(capability);
        restartsEverEnabled |= bit(capability);
    }

    public void disable(int capability) {
        restarts &= ~bit(capability);
    }

    public void patchVertices(int count) {
        patchVertices = count;
        patchEverSet = true;
    }

    /** Notes that any setting may have changed. Only desktop GL has ways for that to happen. */
    public void forget() {
        restartsStale = true;
        patchStale = patchEverSet;
    }

    /** Returns whether primitive restart is on. Do not call it between {@code glBegin} and {@code glEnd}. */
    public boolean restarts() {
        if (restartsStale) {
            restartsStale = false;
            restarts = ask(GL43.GL_PRIMITIVE_RESTART) | ask(GL43.GL_PRIMITIVE_RESTART_FIXED_INDEX);
        }
        return restarts != 0;
    }

    /** Returns the vertices in a patch, for a draw of this type. The same rule holds as for {@link #restarts}. */
    public int patchVertices(Primitive type) {
        if (patchStale && type == Primitive.GL_PATCHES) {
            patchStale = false;
            patchVertices = Math.max(1, GL11C.glGetInteger(GL43.GL_PATCH_VERTICES));
        }
        return patchVertices;
    }

    private int ask(int capability) {
        return (restartsEverEnabled & bit(capability)) != 0 && GL11C.glIsEnabled(capability) ? bit(capability) : 0;
    }

    private static int bit(int capability) {
        return switch (capability) {
            case GL43.GL_PRIMITIVE_RESTART -> RESTART;
            case GL43.GL_PRIMITIVE_RESTART_FIXED_INDEX -> FIXED_RESTART;
            default -> 0;
        };
    }
}
