package io.github.gpa4j.cl.internal.calls;

import java.time.Duration;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opencl.CL10;

/**
 * A queue that can be measured.
 *
 * @param cl the calls
 * @param handle the {@code cl_command_queue}
 * @param device its device
 */
public record CommandQueue(Cl cl, long handle, ClDevice device) {
    private static final long POLL_NANOS = 100_000;

    /**
     * Checks a queue.
     *
     * @throws IllegalArgumentException if it cannot be measured
     */
    public static CommandQueue inspect(Cl cl, long handle) {
        long properties = cl.queueInfo(handle, CL10.CL_QUEUE_PROPERTIES, Cl.Type.ULONG);
        long device = cl.queueInfo(handle, CL10.CL_QUEUE_DEVICE, Cl.Type.POINTER);
        if (properties == Cl.UNKNOWN || device == Cl.UNKNOWN || device == Cl.NULL) {
            throw new IllegalArgumentException("The OpenCL runtime does not know this handle as a command queue."
                    + " Pass a cl_command_queue that has not been released.");
        }
        StringJoiner faults = new StringJoiner(" ");
        if ((properties & CL10.CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
            faults.add("The OpenCL command queue runs out of order, so no sample could tell which commands are its"
                    + " own. Create it without CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE.");
        }
        if ((properties & CL10.CL_QUEUE_PROFILING_ENABLE) == 0) {
            faults.add("The OpenCL command queue does not record times. Create it with CL_QUEUE_PROFILING_ENABLE.");
        }
        if (faults.length() > 0) {
            throw new IllegalArgumentException(faults.toString());
        }
        return new CommandQueue(cl, handle, new ClDevice(cl, device));
    }

    /** Enqueues a marker, and returns its event or {@link Cl#NULL}. */
    public long enqueueMarker() {
        return cl.enqueueMarker(handle, device.legacy());
    }

    /** Submits what is enqueued. */
    public void flush() {
        cl.flush(handle);
    }

    /** Returns a new queue on the same device and context for the caller to release, or null if the runtime refuses. */
    public @Nullable CommandQueue createSibling() {
        long context = cl.queueInfo(handle, CL10.CL_QUEUE_CONTEXT, Cl.Type.POINTER);
        long created = context == Cl.UNKNOWN || context == Cl.NULL ? Cl.NULL : cl.createQueue(context, device.handle());
        return created == Cl.NULL ? null : new CommandQueue(cl, created, device);
    }

    /** Gives up a reference to the queue. */
    public void release() {
        cl.releaseQueue(handle);
    }

    /** Submits a command and waits for it, which only set-up may do. Returns its last {@linkplain Cl#status status}. */
    public int await(long event, Duration patience) {
        flush();
        long start = System.nanoTime();
        int status = cl.status(event);
        while (status > 0 && System.nanoTime() - start < patience.toNanos()) {
            LockSupport.parkNanos(POLL_NANOS);
            status = cl.status(event);
        }
        return status;
    }
}
