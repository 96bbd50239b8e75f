package io.github.gpa4j.gl.internal.calls;

import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/**
 * The entry points of one context, and scratch memory for their arguments. Calling by address serves GL and ES alike,
 * reaches private entry points, and goes round LWJGL's own table, which aborts the JVM on a missing entry.
 *
 * <p>An address does not prove that a function exists: GLX and EGL have one for any name.
 */
final class FunctionTable {
    private final FunctionProvider functions;
    private ByteBuffer scratch = BufferUtils.createByteBuffer(0);

    FunctionTable(FunctionProvider functions) {
        this.functions = functions;
    }

    /** Returns a function's address, or 0. */
    long address(String name) {
        return functions.getFunctionAddress(name);
    }

    /** Returns the address of a function that every GL has. */
    long required(String name) {
        long address = address(name);
        if (address == 0) {
            throw new GpaException("The GL library has no " + name + ". Reinstall the driver.");
        }
        return address;
    }

    /**
     * Returns the address of 32-bit words that all hold one value, valid until the next call. They are not on LWJGL's
     * stack, which a result can outgrow and the application may have nearly filled.
     */
    long words(int count, int value) {
        if (count * Integer.BYTES > scratch.capacity()) {
            scratch = BufferUtils.createByteBuffer(2 * count * Integer.BYTES);
        }
        // Not memSet, which makes an object where LWJGL 3.4 reaches memory through the foreign function API.
        for (int i = 0; i < count; i++) {
            scratch.putInt(i * Integer.BYTES, value);
        }
        return MemoryUtil.memAddress0(scratch);
    }
}
