package io.github.gpa4j.cl;

import io.github.gpa4j.Backend;
import io.github.gpa4j.cl.internal.ClDriver;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.NativeCl;
import io.github.gpa4j.spi.Driver;
import org.jspecify.annotations.Nullable;

/**
 * The counters of an OpenCL command queue, reached through LWJGL: {@code GPUTime} from markers around each sample, the
 * waits of commands whose events are {@linkplain #addEvent added}, and hardware counters on AMD's runtime.
 *
 * <p>A sample covers whatever is enqueued on the queue while it is open, by any thread. One context at a time can be
 * open on a back end. It retains the queue until it is closed.
 */
public final class ClBackend extends Backend {
    private final CommandQueue queue;
    private volatile @Nullable ClDriver driver;

    ClBackend(CommandQueue queue) {
        this.queue = queue;
    }

    /**
     * Returns the back end of a queue. It holds nothing until it is opened, so the queue must live until then.
     *
     * @param commandQueue a {@code cl_command_queue} that runs in order and has {@code CL_QUEUE_PROFILING_ENABLE}
     * @throws IllegalArgumentException if the queue is null, runs out of order or does not profile
     * @throws IllegalStateException if OpenCL's library or LWJGL is absent
     */
    public static ClBackend of(long commandQueue) {
        if (commandQueue == 0) {
            throw new IllegalArgumentException(
                    "The OpenCL command queue is null. Check the error code of the call that created it.");
        }
        try {
            return new ClBackend(CommandQueue.inspect(NativeCl.load(), commandQueue));
        } catch (LinkageError failure) {
            throw new IllegalStateException(
                    "Cannot reach OpenCL: " + failure + ". Add org.lwjgl:lwjgl, 3.3.1 or later, with its natives, and"
                            + " lwjgl-opencl.",
                    failure);
        }
    }

    /**
     * Counts a command's own event towards the innermost open sample. Call it right after enqueueing the command, on
     * the context's thread. Such events give {@code QueuedTime} and {@code StartDelay}, show whether the command
     * failed, and give {@code GPUTime} where markers carry no times.
     *
     * <p>The event is retained for as long as it is needed, so the caller may release it at once. Outside a sample this
     * does nothing. It never waits or throws, and in steady state does not allocate.
     *
     * @param event a {@code cl_event}. One that is null or from another queue makes what it would give {@code MISSING}.
     */
    public void addEvent(long event) {
        ClDriver open = driver;
        if (open != null) {
            open.addEvent(event);
        }
    }

    /**
     * Not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
    protected synchronized Driver connect() {
        if (driver != null) {
            throw new IllegalStateException(
                    "A context is already open on this ClBackend. Close it, or call ClBackend.of again.");
        }
        ClDriver opened = new ClDriver(queue, () -> driver = null);
        driver = opened;
        return opened;
    }
}
