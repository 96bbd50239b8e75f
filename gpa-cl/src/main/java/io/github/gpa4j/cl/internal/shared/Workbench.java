package io.github.gpa4j.cl.internal.shared;

import static org.lwjgl.opencl.CL10.CL_SUCCESS;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.ClDevice;
import io.github.gpa4j.cl.internal.calls.ClLibrary;
import io.github.gpa4j.cl.internal.calls.NativeCl;
import io.github.gpa4j.spi.DeviceFacts;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.system.MemoryStack;

/** A context, a queue and a kernel of our own, for the commands, tests and benchmarks. The back end does not use it. */
public final class Workbench implements AutoCloseable {
    /** Each step needs the one before, so no compiler or device can shorten the loop. */
    private static final String SOURCE = """
            kernel void spin(global uint *state, uint steps) {
                uint x = state[0];
                for (uint i = 0; i < steps; i++) x = x * x + i;
                state[0] = x;
            }""";

    private static final int MAX_DEVICES = 64;

    private final Deque<Runnable> releases = new ArrayDeque<>();
    private final Cl cl = NativeCl.load();
    private final long device;
    private final long context;
    private final long queue;
    private long kernel;

    /**
     * Opens a device, with a queue that can be measured.
     *
     * @throws GpaException if the runtime refuses
     */
    public Workbench(Device on) {
        device = on.handle();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer error = stack.callocInt(1);
            PointerBuffer properties = stack.pointers(CL10.CL_CONTEXT_PLATFORM, on.platform(), 0);
            context = CL10.clCreateContext(properties, device, null, Cl.NULL, error);
            check(error.get(0), "clCreateContext");
            releases.push(() -> CL10.clReleaseContext(context));
            queue = createQueue(CL10.CL_QUEUE_PROFILING_ENABLE);
        } catch (GpaException failure) {
            close();
            throw failure;
        }
    }

    /**
     * Returns the devices of all platforms, GPUs first.
     *
     * @throws IllegalStateException if there is no OpenCL library
     */
    public static List<Device> devices() {
        ClLibrary.loadQuietly();
        Cl cl = NativeCl.load();
        List<ClDevice> devices = new ArrayList<>();
        for (long platform : handles(CL10::clGetPlatformIDs)) {
            for (long device : handles((ids, count) ->
                    CL10.clGetDeviceIDs(platform, Integer.toUnsignedLong(CL10.CL_DEVICE_TYPE_ALL), ids, count))) {
                devices.add(new ClDevice(cl, device));
            }
        }
        devices.sort(Comparator.comparing(found -> !found.gpu()));
        return devices.stream()
                .map(found -> new Device(found.handle(), found.platform(), found.facts()))
                .toList();
    }

    /** Returns the {@code cl_context}. */
    public long context() {
        return context;
    }

    /** Returns the queue that can be measured. */
    public long queue() {
        return queue;
    }

    /** Returns another queue, which lives until this closes. */
    public long createQueue(long properties) {
        int[] error = new int[1];
        long created = CL10.clCreateCommandQueue(context, device, properties, error);
        check(error[0], "clCreateCommandQueue");
        releases.push(() -> CL10.clReleaseCommandQueue(created));
        return created;
    }

    /**
     * Enqueues one work item whose time grows with its steps, and returns its event for the caller to release.
     *
     * @param after events that it waits for
     */
    public long spin(int steps, long... after) {
        if (kernel == Cl.NULL) {
            kernel = buildKernel();
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer event = stack.mallocPointer(1);
            PointerBuffer waitList = after.length == 0 ? null : stack.pointers(after);
            check(CL10.clSetKernelArg1i(kernel, 1, steps), "clSetKernelArg");
            check(
                    CL10.clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(1), null, waitList, event),
                    "clEnqueueNDRangeKernel");
            return event.get(0);
        }
    }

    /** Returns how long a command that has completed ran, by its own event. */
    public long runNanos(long event) {
        return cl.time(event, CL10.CL_PROFILING_COMMAND_END) - cl.time(event, CL10.CL_PROFILING_COMMAND_START);
    }

    /** Releases everything, without waiting for the device. */
    @Override
    public void close() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }

    private long buildKernel() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer error = stack.callocInt(1);
            long program = CL10.clCreateProgramWithSource(context, SOURCE, error);
            check(error.get(0), "clCreateProgramWithSource");
            releases.push(() -> CL10.clReleaseProgram(program));
            check(CL10.clBuildProgram(program, device, "", null, Cl.NULL), "clBuildProgram");
            long built = CL10.clCreateKernel(program, "spin", error);
            check(error.get(0), "clCreateKernel");
            releases.push(() -> CL10.clReleaseKernel(built));
            long state = CL10.clCreateBuffer(context, CL10.CL_MEM_COPY_HOST_PTR, stack.ints(1), error);
            check(error.get(0), "clCreateBuffer");
            releases.push(() -> CL10.clReleaseMemObject(state));
            check(CL10.clSetKernelArg1p(built, 0, state), "clSetKernelArg");
            return built;
        }
    }

    /** An empty list is reported as an error, so an error counts as one. */
    private static long[] handles(BiFunction<PointerBuffer, IntBuffer, Integer> list) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer ids = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            long[] found = new long[list.apply(ids, count) == CL_SUCCESS ? Math.min(count.get(0), MAX_DEVICES) : 0];
            ids.get(found);
            return found;
        }
    }

    private static void check(int error, String call) {
        if (error != CL_SUCCESS) {
            throw new GpaException(call + " failed with OpenCL error " + error + ".");
        }
    }

    /**
     * A device that can be opened.
     *
     * @param handle the {@code cl_device_id}
     * @param platform the {@code cl_platform_id}
     * @param facts its names
     */
    public record Device(long handle, long platform, DeviceFacts facts) {}
}
