package io.github.gpa4j.gl.internal.calls;

import java.nio.ByteBuffer;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** The GL and GL ES functions that the overlay draws with, each named after its function. */
public final class DrawingCalls {
    private static final int MAX_STATE_WORDS = 4;

    private final FunctionTable functions;
    private final String vertexArraySuffix;
    private final long getInteger;
    private final long isEnabled;
    private final long enable;
    private final long disable;
    private final long enableIndexed;
    private final long disableIndexed;
    private final long colorMask;
    private final long colorMaskIndexed;
    private final long polygonMode;
    private final long getProgram;
    private final long useProgram;
    private final long bindVertexArray;
    private final long bindBuffer;
    private final long bufferData;
    private final long bindFramebuffer;
    private final long checkFramebuffer;
    private final long getProgramStage;
    private final long getSubroutine;
    private final long setSubroutines;
    private final long drawArrays;
    private long answer;

    /** Looks up the entry points. The caller uses only those that the context's version has. */
    public DrawingCalls(FunctionProvider provider, ContextInfo info) {
        functions = new FunctionTable(provider);
        vertexArraySuffix = info.es && !info.es(30) ? "OES" : "";
        getInteger = functions.required("glGetIntegerv");
        isEnabled = functions.required("glIsEnabled");
        enable = functions.required("glEnable");
        disable = functions.required("glDisable");
        enableIndexed = functions.address("glEnablei");
        disableIndexed = functions.address("glDisablei");
        colorMask = functions.required("glColorMask");
        colorMaskIndexed = functions.address("glColorMaski");
        polygonMode = functions.address("glPolygonMode");
        getProgram = functions.required("glGetProgramiv");
        useProgram = functions.required("glUseProgram");
        bindVertexArray = functions.required("glBindVertexArray" + vertexArraySuffix);
        bindBuffer = functions.required("glBindBuffer");
        bufferData = functions.required("glBufferData");
        bindFramebuffer = functions.required("glBindFramebuffer");
        checkFramebuffer = functions.required("glCheckFramebufferStatus");
        getProgramStage = functions.address("glGetProgramStageiv");
        getSubroutine = functions.address("glGetUniformSubroutineuiv");
        setSubroutines = functions.address("glUniformSubroutinesuiv");
        drawArrays = functions.required("glDrawArrays");
    }

    /** Returns the first number of a piece of state. */
    public int getInteger(int name) {
        answer = functions.words(MAX_STATE_WORDS, 0);
        JNI.callPV(name, answer, getInteger);
        return answer(0);
    }

    /** Returns one of the numbers that the last {@link #getInteger} gave. */
    public int answer(int index) {
        return MemoryUtil.memGetInt(answer + (long) index * Integer.BYTES);
    }

    public boolean isEnabled(int capability) {
        return JNI.callZ(capability, isEnabled);
    }

    public void setEnabled(int capability, boolean on) {
        JNI.callV(capability, on ? enable : disable);
    }

    /** Like {@link #setEnabled}, for the first draw buffer or viewport alone. */
    public void setFirstEnabled(int capability, boolean on) {
        JNI.callV(capability, 0, on ? enableIndexed : disableIndexed);
    }

    /** Sets the colour mask from four bits, red lowest, for the first draw buffer alone or for all. */
    public void colorMask(int bits, boolean firstOnly) {
        boolean red = (bits & 1) != 0;
        boolean green = (bits & 2) != 0;
        boolean blue = (bits & 4) != 0;
        boolean alpha = (bits & 8) != 0;
        if (firstOnly) {
            JNI.callV(0, red, green, blue, alpha, colorMaskIndexed);
        } else {
            JNI.callV(red, green, blue, alpha, colorMask);
        }
    }

    public void polygonMode(int face, int mode) {
        JNI.callV(face, mode, polygonMode);
    }

    public int getProgram(int program, int name) {
        long result = functions.words(1, 0);
        JNI.callPV(program, name, result, getProgram);
        return MemoryUtil.memGetInt(result);
    }

    public int getProgramStage(int program, int stage, int name) {
        long result = functions.words(1, 0);
        JNI.callPV(program, stage, name, result, getProgramStage);
        return MemoryUtil.memGetInt(result);
    }

    public int getUniformSubroutine(int stage, int location) {
        long result = functions.words(1, 0);
        JNI.callPV(stage, location, result, getSubroutine);
        return MemoryUtil.memGetInt(result);
    }

    public void uniformSubroutines(int stage, int count, int[] indices) {
        long words = functions.words(count, 0);
        for (int i = 0; i < count; i++) {
            MemoryUtil.memPutInt(words + (long) i * Integer.BYTES, indices[i]);
        }
        JNI.callPV(stage, count, words, setSubroutines);
    }

    public int checkFramebufferStatus(int target) {
        return JNI.callI(target, checkFramebuffer);
    }

    public void useProgram(int program) {
        JNI.callV(program, useProgram);
    }

    public void bindVertexArray(int array) {
        JNI.callV(array, bindVertexArray);
    }

    public void bindBuffer(int target, int buffer) {
        JNI.callV(target, buffer, bindBuffer);
    }

    public void bufferData(int target, long bytes, long address, int usage) {
        JNI.callPPV(target, bytes, address, usage, bufferData);
    }

    public void bindFramebuffer(int target, int framebuffer) {
        JNI.callV(target, framebuffer, bindFramebuffer);
    }

    public void drawArrays(int mode, int first, int count) {
        JNI.callV(mode, first, count, drawArrays);
    }

    public int createProgram() {
        return JNI.callI(functions.required("glCreateProgram"));
    }

    /** Compiles a shader into a program, with which it is deleted. */
    public void attachSource(int program, int stage, String source) {
        int shader = JNI.callI(stage, functions.required("glCreateShader"));
        ByteBuffer text = MemoryUtil.memASCII(source);
        long pointer = functions.words(2, 0);
        MemoryUtil.memPutAddress(pointer, MemoryUtil.memAddress(text));
        JNI.callPPV(shader, 1, pointer, MemoryUtil.NULL, functions.required("glShaderSource"));
        MemoryUtil.memFree(text);
        JNI.callV(shader, functions.required("glCompileShader"));
        JNI.callV(program, shader, functions.required("glAttachShader"));
        JNI.callV(shader, functions.required("glDeleteShader"));
    }

    public void bindAttribLocation(int program, int location, String name) {
        ByteBuffer text = MemoryUtil.memASCII(name);
        JNI.callPV(program, location, MemoryUtil.memAddress(text), functions.required("glBindAttribLocation"));
        MemoryUtil.memFree(text);
    }

    public void linkProgram(int program) {
        JNI.callV(program, functions.required("glLinkProgram"));
    }

    public int genBuffer() {
        return generate("glGenBuffers");
    }

    public int genVertexArray() {
        return generate("glGenVertexArrays" + vertexArraySuffix);
    }

    /** Enables an attribute of the bound vertex array, and points it into the bound buffer. */
    public void attribute(int location, int size, int type, int stride, int offset) {
        JNI.callV(location, functions.required("glEnableVertexAttribArray"));
        JNI.callPV(location, size, type, false, stride, (long) offset, functions.required("glVertexAttribPointer"));
    }

    public void deleteObjects(int program, int vertexArray, int buffer) {
        JNI.callV(program, functions.required("glDeleteProgram"));
        JNI.callPV(1, functions.words(1, vertexArray), functions.required("glDeleteVertexArrays" + vertexArraySuffix));
        JNI.callPV(1, functions.words(1, buffer), functions.required("glDeleteBuffers"));
    }

    private int generate(String function) {
        long name = functions.words(1, 0);
        JNI.callPV(1, name, functions.required(function));
        return MemoryUtil.memGetInt(name);
    }
}
