package io.github.gpa4j.gl.internal.calls;

import static org.lwjgl.system.JNI.callI;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import org.lwjgl.system.MemoryStack;

/** Reads GL's error flags, and sets them by calls that fail and so change nothing. */
final class NativeErrors {
    private static final int GL_INVALID_ENUM = 0x500;
    private static final int GL_INVALID_VALUE = 0x501;
    private static final int GL_INVALID_OPERATION = 0x502;
    private static final int GL_INVALID_FRAMEBUFFER_OPERATION = 0x506;
    private static final int GL_CONTEXT_FLAGS = 0x821E;
    private static final int GL_CONTEXT_FLAG_NO_ERROR_BIT = 0x8;
    private static final int GL_DRAW_FRAMEBUFFER = 0x8CA9;
    private static final int GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6;

    private final FunctionTable functions;
    private final long getError;
    private final long getIntegerv;
    private final boolean reported;
    private final boolean hasDrawFramebuffer;

    NativeErrors(FunctionTable functions, ContextInfo info) {
        this.functions = functions;
        getError = functions.address("glGetError");
        getIntegerv = functions.address("glGetIntegerv");
        boolean hasContextFlags = info.desktop(30) || info.es(32);
        hasDrawFramebuffer = info.desktop(30) || info.es(30);
        reported = getError != 0
                && getIntegerv != 0
                && !(hasContextFlags && (integer(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_NO_ERROR_BIT) != 0);
    }

    boolean reported() {
        return reported;
    }

    int take() {
        return callI(getError);
    }

    boolean raise(int error) {
        return switch (error) {
            case GL_INVALID_ENUM -> call("glEnable", 0);
            case GL_INVALID_VALUE -> call("glClear", -1);
            case GL_INVALID_OPERATION -> setImpossibleUniform();
            case GL_INVALID_FRAMEBUFFER_OPERATION -> hasDrawFramebuffer && clearEmptyFramebuffer();
            default -> false;
        };
    }

    private boolean call(String function, int argument) {
        long address = functions.address(function);
        if (address != 0) {
            callV(argument, address);
        }
        return address != 0;
    }

    private boolean setImpossibleUniform() {
        long uniform = functions.address("glUniform1i");
        if (uniform != 0) {
            callV(-2, 0, uniform);
        }
        return uniform != 0;
    }

    private boolean clearEmptyFramebuffer() {
        long generate = functions.address("glGenFramebuffers");
        long bind = functions.address("glBindFramebuffer");
        long delete = functions.address("glDeleteFramebuffers");
        if (generate == 0 || bind == 0 || delete == 0) {
            return false;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int bound = integer(GL_DRAW_FRAMEBUFFER_BINDING);
            long name = stack.ncalloc(Integer.BYTES, 1, Integer.BYTES);
            callPV(1, name, generate);
            callV(GL_DRAW_FRAMEBUFFER, memGetInt(name), bind);
            // The mask is empty, so the application's picture is safe even if the binding failed.
            boolean raised = call("glClear", 0);
            callV(GL_DRAW_FRAMEBUFFER, bound, bind);
            callPV(1, name, delete);
            return raised;
        }
    }

    private int integer(int name) {
        long value = functions.words(1, 0);
        callPV(name, value, getIntegerv);
        return memGetInt(value);
    }
}
