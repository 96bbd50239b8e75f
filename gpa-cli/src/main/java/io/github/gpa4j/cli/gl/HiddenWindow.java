package io.github.gpa4j.cli.gl;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_COMPAT_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import io.github.gpa4j.GpaException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The context of a window that is never shown. */
final class HiddenWindow implements OffscreenContext {
    /** Newest first, because some drivers give exactly the version that is asked for. */
    private static final int[] VERSIONS = {46, 45, 43, 41, 33, 21};

    private static final int FIRST_WITH_PROFILES = 32;

    private HiddenWindow() {}

    static HiddenWindow open(boolean compatibility) {
        if (!glfwInit()) {
            throw new GpaException(lastError());
        }
        try {
            glfwMakeContextCurrent(newestWindow(compatibility));
            GL.createCapabilities();
            return new HiddenWindow();
        } catch (RuntimeException | LinkageError failure) {
            glfwTerminate();
            throw failure;
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        glfwTerminate();
    }

    private static long newestWindow(boolean compatibility) {
        for (int version : VERSIONS) {
            glfwDefaultWindowHints();
            glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, version / 10);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, version % 10);
            if (version >= FIRST_WITH_PROFILES && compatibility) {
                glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_COMPAT_PROFILE);
            } else if (version >= FIRST_WITH_PROFILES) {
                // macOS gives nothing newer than 2.1 without both.
                glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
                glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
            }
            long window = glfwCreateWindow(64, 64, "gpa", MemoryUtil.NULL, MemoryUtil.NULL);
            if (window != MemoryUtil.NULL) {
                return window;
            }
        }
        throw new GpaException(lastError());
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            int code = glfwGetError(description);
            String text = MemoryUtil.memUTF8Safe(description.get(0));
            return (text == null ? "GLFW error 0x" + Integer.toHexString(code) : text) + ".";
        }
    }
}
