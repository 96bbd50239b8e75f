package io.github.gpa4j.cl.internal.calls;

import static org.lwjgl.opencl.CL10.CL_SUCCESS;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.Pointer.POINTER_SIZE;

import java.nio.LongBuffer;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Calls AMD's functions by address, since LWJGL has no binding for them. */
final class NativePerfCalls implements PerfCalls {
    private static final int NONE = 0;
    private static final int DATA = 2;
    private static final int GPU_BLOCK_INDEX = 3;
    private static final int GPU_COUNTER_INDEX = 4;
    private static final int GPU_EVENT_INDEX = 5;

    private final long create;
    private final long release;
    private final long begin;
    private final long end;
    private final long info;
    private final long clockMode;

    private NativePerfCalls(ToLongFunction<String> functions) {
        create = functions.applyAsLong("clCreatePerfCounterAMD");
        release = functions.applyAsLong("clReleasePerfCounterAMD");
        begin = functions.applyAsLong("clEnqueueBeginPerfCounterAMD");
        end = functions.applyAsLong("clEnqueueEndPerfCounterAMD");
        info = functions.applyAsLong("clGetPerfCounterInfoAMD");
        clockMode = functions.applyAsLong("clSetDeviceClockModeAMD");
    }

    /** Returns the functions if a lookup has all that counting needs. They come with no extension string. */
    static Optional<PerfCalls> of(ToLongFunction<String> functions) {
        NativePerfCalls calls = new NativePerfCalls(functions);
        boolean whole = LongStream.of(calls.create, calls.release, calls.begin, calls.end, calls.info)
                .allMatch(address -> address != NULL);
        return whole ? Optional.of(calls) : Optional.empty();
    }

    @Override
    public long create(long device, int blockId, int slot, int select) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer properties =
                    stack.longs(GPU_BLOCK_INDEX, blockId, GPU_COUNTER_INDEX, slot, GPU_EVENT_INDEX, select, NONE);
            return JNI.callPPPP(device, memAddress(properties), stack.nmalloc(Integer.BYTES, Integer.BYTES), create);
        }
    }

    @Override
    public void release(long counter) {
        JNI.callPI(counter, release);
    }

    @Override
    public long enqueueBegin(long queue, long[] counters) {
        return enqueue(begin, queue, counters);
    }

    @Override
    public long enqueueEnd(long queue, long[] counters) {
        return enqueue(end, queue, counters);
    }

    @Override
    public long value(long counter) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long value = stack.nmalloc(Long.BYTES, Long.BYTES);
            int error = JNI.callPPPPI(counter, DATA, (long) Long.BYTES, value, NULL, info);
            return error == CL_SUCCESS ? memGetLong(value) : NO_VALUE;
        }
    }

    /** The mode is a struct of one 32-bit field, which the platforms that AMD supports pass like the field itself. */
    @Override
    public boolean setClockMode(long device, int mode) {
        return clockMode != NULL && JNI.callPPI(device, mode, NULL, clockMode) == CL_SUCCESS;
    }

    private static long enqueue(long function, long queue, long[] counters) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long event = stack.nmalloc(POINTER_SIZE, POINTER_SIZE);
            long list = stack.nmalloc(POINTER_SIZE, counters.length * POINTER_SIZE);
            for (int i = 0; i < counters.length; i++) {
                memPutAddress(list + (long) i * POINTER_SIZE, counters[i]);
            }
            int error = JNI.callPPPPI(queue, counters.length, list, 0, NULL, event, function);
            return error == CL_SUCCESS ? memGetAddress(event) : NULL;
        }
    }
}
