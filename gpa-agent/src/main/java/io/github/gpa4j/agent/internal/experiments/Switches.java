package io.github.gpa4j.agent.internal.experiments;

import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL30C;

/** The capabilities that newer GL switches for each viewport or draw buffer, and older GL for all at once. */
final class Switches {
    /** The index that stands for all. */
    static final int ALL = -1;

    private Switches() {}

    static boolean isOn(int capability, int index) {
        return index == ALL ? GL11C.glIsEnabled(capability) : GL30C.glIsEnabledi(capability, index);
    }

    static void set(int capability, int index, boolean on) {
        if (index == ALL && on) {
            GL11C.glEnable(capability);
        } else if (index == ALL) {
            GL11C.glDisable(capability);
        } else if (on) {
            GL30C.glEnablei(capability, index);
        } else {
            GL30C.glDisablei(capability, index);
        }
    }
}
