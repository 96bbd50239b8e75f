package io.github.gpa4j.agent.internal.game;

import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengles.GLES20;

/** The agent's own questions, put through the binding that the game used. The other may not be there at all. */
public enum GlApi {
    DESKTOP,
    ES;

    public static GlApi of(Class<?> binding) {
        return binding.getPackageName().endsWith("opengles") ? ES : DESKTOP;
    }

    public int takeError() {
        return this == ES ? GLES20.glGetError() : GL11C.glGetError();
    }

    public int integer(int name) {
        return this == ES ? GLES20.glGetInteger(name) : GL11C.glGetInteger(name);
    }
}
