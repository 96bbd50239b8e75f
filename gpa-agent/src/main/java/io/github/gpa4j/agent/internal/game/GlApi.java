package io.github.gpa4j.agent.internal.game;

import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL12C;
import org.lwjgl.opengl.GL13C;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.system.MemoryStack;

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

    public void activeTexture(int unit) {
        if (this == ES) {
            GLES20.glActiveTexture(unit);
        } else {
            GL13C.glActiveTexture(unit);
        }
    }

    /** Returns the last mipmap level that the texture bound to a target may have. */
    public int maxLevel(int target) {
        if (this == DESKTOP) {
            return GL11C.glGetTexParameteri(target, GL12C.GL_TEXTURE_MAX_LEVEL);
        }
        return GLES.getCapabilities().GLES30
                ? GLES20.glGetTexParameteri(target, GL12C.GL_TEXTURE_MAX_LEVEL)
                : Integer.MAX_VALUE;
    }

    /** Returns the area of the viewport. */
    public long viewportPixels() {
        return (long) viewport(2) * viewport(3);
    }

    /** Returns one of the viewport's x, y, width and height, by its place among those. */
    public int viewport(int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long box = stack.ncalloc(Integer.BYTES, 4, Integer.BYTES);
            if (this == ES) {
                GLES20.nglGetIntegerv(GLES20.GL_VIEWPORT, box);
            } else {
                GL11C.nglGetIntegerv(GL11C.GL_VIEWPORT, box);
            }
            return NativeMemory.intAt(box + (long) index * Integer.BYTES);
        }
    }
}
