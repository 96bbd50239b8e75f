package io.github.gpa4j.examples;

import static org.lwjgl.opencl.CL10.CL_SUCCESS;

import java.nio.IntBuffer;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** Two ways to multiply square matrices, in plain LWJGL. It stands for the OpenCL code that a program already has. */
final class MatrixKernels implements AutoCloseable {
    static final int TILE = 16;

    private static final int MAX_SIDE = 4096;
    private static final String SOURCE = """
            kernel void naive(global const float *a, global const float *b, global float *c) {
                int x = get_global_id(0), y = get_global_id(1), n = get_global_size(0);
                float sum = 0;
                for (int k = 0; k < n; k++) sum += a[y * n + k] * b[k * n + x];
                c[y * n + x] = sum;
            }

            kernel void tiled(global const float *a, global const float *b, global float *c) {
                local float rows[TILE][TILE], columns[TILE][TILE];
                int x = get_global_id(0), y = get_global_id(1), n = get_global_size(0);
                int i = get_local_id(0), j = get_local_id(1);
                float sum = 0;
                for (int first = 0; first < n; first += TILE) {
                    rows[j][i] = a[y * n + first + i];
                    columns[j][i] = b[(first + j) * n + x];
                    barrier(CLK_LOCAL_MEM_FENCE);
                    for (int k = 0; k < TILE; k++) sum += rows[j][k] * columns[k][i];
                    barrier(CLK_LOCAL_MEM_FENCE);
                }
                c[y * n + x] = sum;
            }""";

    private final int side;
    private final float[] a;
    private final float[] b;
    private final long context;
    private final long queue;
    private final long program;
    private final long[] buffers = new long[3];
    private final long naive;
    private final long tiled;

    MatrixKernels(int side) {
        if (side < TILE || side > MAX_SIDE || side % TILE != 0) {
            throw new IllegalArgumentException(
                    "The side must be a multiple of " + TILE + " up to " + MAX_SIDE + ", but is " + side + ".");
        }
        // LWJGL looks for libOpenCL.so, which only the development package has.
        if (Platform.get() == Platform.LINUX && Configuration.OPENCL_LIBRARY_NAME.get() == null) {
            Configuration.OPENCL_LIBRARY_NAME.set("libOpenCL.so.1");
        }
        this.side = side;
        a = smallWholeNumbers(1);
        b = smallWholeNumbers(2);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer error = stack.callocInt(1);
            long device = bestDevice(stack);
            context = CL10.clCreateContext(null, device, null, MemoryUtil.NULL, error);
            check(error.get(0));
            // This flag is all that gpa4j asks of a program.
            queue = CL10.clCreateCommandQueue(context, device, CL10.CL_QUEUE_PROFILING_ENABLE, error);
            check(error.get(0));
            program = CL10.clCreateProgramWithSource(context, SOURCE, error);
            check(error.get(0));
            check(CL10.clBuildProgram(program, device, "-DTILE=" + TILE, null, MemoryUtil.NULL));
        }
        buffers[0] = buffer(a);
        buffers[1] = buffer(b);
        buffers[2] = buffer(new float[side * side]);
        naive = kernel("naive");
        tiled = kernel("tiled");
    }

    long queue() {
        return queue;
    }

    void naive(LongConsumer events) {
        enqueue(naive, events);
    }

    void tiled(LongConsumer events) {
        enqueue(tiled, events);
    }

    /** Checks one result in each row and column against the CPU. */
    void verify() {
        for (long kernel : new long[] {naive, tiled}) {
            float[] product = new float[side * side];
            check(CL10.clEnqueueWriteBuffer(queue, buffers[2], true, 0, product, null, null));
            enqueue(kernel, event -> {});
            check(CL10.clEnqueueReadBuffer(queue, buffers[2], true, 0, product, null, null));
            for (int y = 0; y < side; y++) {
                int x = side - 1 - y;
                float expected = 0;
                for (int k = 0; k < side; k++) {
                    expected += a[y * side + k] * b[k * side + x];
                }
                if (product[y * side + x] != expected) {
                    throw new IllegalStateException("A kernel's result is wrong in row " + y + ".");
                }
            }
        }
    }

    @Override
    public void close() {
        CL10.clReleaseKernel(naive);
        CL10.clReleaseKernel(tiled);
        LongStream.of(buffers).forEach(CL10::clReleaseMemObject);
        CL10.clReleaseProgram(program);
        CL10.clReleaseCommandQueue(queue);
        CL10.clReleaseContext(context);
    }

    private void enqueue(long kernel, LongConsumer events) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer event = stack.mallocPointer(1);
            check(CL10.clEnqueueNDRangeKernel(
                    queue, kernel, 2, null, stack.pointers(side, side), stack.pointers(TILE, TILE), null, event));
            events.accept(event.get(0));
            CL10.clReleaseEvent(event.get(0));
        }
    }

    /** Sums of these are exact in a float, in any order. */
    private float[] smallWholeNumbers(long seed) {
        Random random = new Random(seed);
        float[] values = new float[side * side];
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextInt(8);
        }
        return values;
    }

    private long buffer(float[] contents) {
        int[] error = new int[1];
        long buffer = CL10.clCreateBuffer(context, CL10.CL_MEM_COPY_HOST_PTR, contents, error);
        check(error[0]);
        return buffer;
    }

    private long kernel(String name) {
        int[] error = new int[1];
        long kernel = CL10.clCreateKernel(program, name, error);
        check(error[0]);
        for (int i = 0; i < buffers.length; i++) {
            check(CL10.clSetKernelArg1p(kernel, i, buffers[i]));
        }
        return kernel;
    }

    /** Returns the first GPU, or else the first CPU. */
    private static long bestDevice(MemoryStack stack) {
        PointerBuffer platforms = stack.mallocPointer(16);
        IntBuffer count = stack.callocInt(1);
        CL10.clGetPlatformIDs(platforms, count);
        PointerBuffer device = stack.mallocPointer(1);
        for (int type : new int[] {CL10.CL_DEVICE_TYPE_GPU, CL10.CL_DEVICE_TYPE_CPU}) {
            for (int i = 0; i < Math.min(count.get(0), platforms.capacity()); i++) {
                if (CL10.clGetDeviceIDs(platforms.get(i), type, device, (IntBuffer) null) == CL_SUCCESS) {
                    return device.get(0);
                }
            }
        }
        throw new IllegalStateException("There is no OpenCL device. Install the GPU vendor's driver, or PoCL.");
    }

    private static void check(int error) {
        if (error != CL_SUCCESS) {
            throw new IllegalStateException("OpenCL error " + error);
        }
    }
}
