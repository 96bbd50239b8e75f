package io.github.gpa4j.agent.internal.link;

import io.github.gpa4j.agent.internal.game.NativeMemory;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

/** The arguments and result of the call being observed. Each thread reuses one. */
public final class Call {
    private static final int MAX_ARGUMENTS = 24;

    private final Caller caller;
    private final long[] values = new long[MAX_ARGUMENTS];
    private final @Nullable Object[] arrays = new Object[MAX_ARGUMENTS];
    private long result;

    Call(Caller caller) {
        this.caller = caller;
    }

    public Caller caller() {
        return caller;
    }

    public int intAt(int argument) {
        return (int) values[argument];
    }

    /** Returns a number or an address, the bits of a float as a double, or an array's length (-1 for null). */
    public long longAt(int argument) {
        return values[argument];
    }

    /** Returns whether an argument that points at ints is not null. */
    public boolean hasInts(int argument) {
        return arrays[argument] != null || values[argument] > 0;
    }

    /** Returns an element of an argument that is an int array or the address of one. */
    public int element(int argument, int index) {
        return arrays[argument] instanceof int[] array
                ? array[index]
                : NativeMemory.intAt(values[argument] + (long) index * Integer.BYTES);
    }

    /** Returns an element of an argument that is a long array or the address of one. */
    public long longElement(int argument, int index) {
        return arrays[argument] instanceof long[] array
                ? array[index]
                : MemoryUtil.memGetLong(values[argument] + (long) index * Long.BYTES);
    }

    /** Returns an element of an argument that is the address of an array of pointers. */
    public long pointerElement(int argument, int index) {
        return MemoryUtil.memGetAddress(values[argument] + (long) index * Pointer.POINTER_SIZE);
    }

    /** Returns the bits of an element of an argument that is an array of ints or floats, or the address of one. */
    public int bits(int argument, int index) {
        return arrays[argument] instanceof float[] array
                ? Float.floatToRawIntBits(array[index])
                : element(argument, index);
    }

    /** Returns the result, in the form of {@link #longAt}; 0 if there is none. */
    public long result() {
        return result;
    }

    /** Sets the result. The game receives it if the function returns an int. */
    public void result(long value) {
        result = value;
    }

    void put(int argument, long value) {
        values[argument] = value;
    }

    void putArray(int argument, @Nullable Object array) {
        arrays[argument] = array;
        values[argument] = array == null ? -1 : Array.getLength(array);
    }
}
