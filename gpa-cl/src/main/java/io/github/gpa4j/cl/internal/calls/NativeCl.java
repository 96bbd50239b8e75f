package io.github.gpa4j.cl.internal.calls;

import static org.lwjgl.opencl.CL10.CL_EVENT_COMMAND_EXECUTION_STATUS;
import static org.lwjgl.opencl.CL10.CL_EVENT_COMMAND_QUEUE;
import static org.lwjgl.opencl.CL10.CL_SUCCESS;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.Pointer.POINTER_SIZE;

import java.util.Optional;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CL12;
import org.lwjgl.opencl.CLCapabilities;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** OpenCL through LWJGL. It passes addresses, since every buffer would be an object on the heap. */
public final class NativeCl implements Cl {
    /** No name or list of extensions comes near this. */
    private static final int MAX_TEXT_LENGTH = 1 << 20;

    private final CLCapabilities functions;

    private NativeCl(CLCapabilities functions) {
        this.functions = functions;
    }

    /**
     * Loads the library if need be.
     *
     * @throws IllegalStateException if there is none
     */
    public static NativeCl load() {
        CLCapabilities functions = ClLibrary.load();
        long[] needed = {
            functions.clGetCommandQueueInfo, functions.clGetDeviceInfo, functions.clGetPlatformInfo,
            functions.clRetainCommandQueue, functions.clReleaseCommandQueue, functions.clFlush,
            functions.clGetEventInfo, functions.clGetEventProfilingInfo, functions.clRetainEvent,
            functions.clReleaseEvent
        };
        for (long address : needed) {
            if (address == NULL) {
                throw new IllegalStateException(
                        "The OpenCL library lacks functions of OpenCL 1.0. Reinstall the OpenCL driver.");
            }
        }
        return new NativeCl(functions);
    }

    @Override
    public long queueInfo(long queue, int name, Type type) {
        return number(CL10::nclGetCommandQueueInfo, queue, name, type, UNKNOWN);
    }

    @Override
    public long deviceInfo(long device, int name, Type type) {
        return number(CL10::nclGetDeviceInfo, device, name, type, UNKNOWN);
    }

    @Override
    public String deviceText(long device, int name) {
        return text(CL10::nclGetDeviceInfo, device, name);
    }

    @Override
    public String platformText(long platform, int name) {
        return text(CL10::nclGetPlatformInfo, platform, name);
    }

    @Override
    public Optional<PerfCalls> perfCalls(long platform) {
        return functions.clGetExtensionFunctionAddressForPlatform == NULL
                ? Optional.empty()
                : NativePerfCalls.of(name -> CL12.clGetExtensionFunctionAddressForPlatform(platform, name));
    }

    @Override
    public long createQueue(long context, long device) {
        return functions.clCreateCommandQueue == NULL
                ? NULL
                : CL10.nclCreateCommandQueue(context, device, CL10.CL_QUEUE_PROFILING_ENABLE, NULL);
    }

    @Override
    public void retainQueue(long queue) {
        CL10.clRetainCommandQueue(queue);
    }

    @Override
    public void releaseQueue(long queue) {
        CL10.clReleaseCommandQueue(queue);
    }

    @Override
    public void flush(long queue) {
        CL10.clFlush(queue);
    }

    @Override
    public long enqueueMarker(long queue, boolean legacy) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long event = stack.nmalloc(POINTER_SIZE, POINTER_SIZE);
            boolean enqueued = (legacy || functions.clEnqueueMarkerWithWaitList == NULL)
                    ? (functions.clEnqueueMarker != NULL && CL10.nclEnqueueMarker(queue, event) == CL_SUCCESS)
                    : CL12.nclEnqueueMarkerWithWaitList(queue, 0, NULL, event) == CL_SUCCESS;
            return enqueued ? memGetAddress(event) : NULL;
        }
    }

    @Override
    public long queueOf(long event) {
        return number(CL10::nclGetEventInfo, event, CL_EVENT_COMMAND_QUEUE, Type.POINTER, NULL);
    }

    @Override
    public int status(long event) {
        return (int) number(CL10::nclGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS, Type.UINT, UNKNOWN);
    }

    @Override
    public long time(long event, int name) {
        return number(CL10::nclGetEventProfilingInfo, event, name, Type.ULONG, NO_TIME);
    }

    @Override
    public boolean retainEvent(long event) {
        return CL10.clRetainEvent(event) == CL_SUCCESS;
    }

    @Override
    public void releaseEvent(long event) {
        CL10.clReleaseEvent(event);
    }

    private static long number(Getter getter, long handle, int name, Type type, long refused) {
        int size = type == Type.UINT ? Integer.BYTES : type == Type.ULONG ? Long.BYTES : POINTER_SIZE;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long value = stack.ncalloc(Long.BYTES, 2, size);
            // The exact size comes first: only a pair, such as AMD's free memory, may be refused for want of room.
            if (getter.get(handle, name, size, value, NULL) != CL_SUCCESS
                    && (type != Type.POINTER || getter.get(handle, name, 2L * size, value, NULL) != CL_SUCCESS)) {
                return refused;
            }
            return size == Integer.BYTES ? Integer.toUnsignedLong(memGetInt(value)) : memGetLong(value);
        }
    }

    private static String text(Getter getter, long handle, int name) {
        long size;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long written = stack.ncalloc(POINTER_SIZE, 1, POINTER_SIZE);
            size = getter.get(handle, name, 0, NULL, written) == CL_SUCCESS ? memGetAddress(written) : 0;
        }
        if (size <= 0 || size > MAX_TEXT_LENGTH) {
            return "";
        }
        // The extra byte ends the string even if the runtime does not.
        long bytes = MemoryUtil.nmemCallocChecked(size + 1, 1);
        try {
            return getter.get(handle, name, size, bytes, NULL) == CL_SUCCESS
                    ? MemoryUtil.memUTF8(bytes).strip()
                    : "";
        } finally {
            MemoryUtil.nmemFree(bytes);
        }
    }

    /** The shape of every {@code clGet…Info} function. */
    private interface Getter {
        int get(long handle, int name, long size, long value, long sizeWritten);
    }
}
