package io.github.gpa4j.cl.internal;

import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opencl.CL10;

/**
 * Checks that a device's clock counts nanoseconds, which Apple Silicon's is reported not to do. A command ends after
 * the CPU enqueued it and before the CPU saw it end, so two commands bound the time that passed between their ends.
 */
final class DeviceClock {
    /** Shorter than this, the resolution of a clock could matter. */
    private static final long MIN_INTERVAL_NANOS = 2_000_000;

    /** How far the bounds may lie apart, and how far beyond them a clock must be to count as wrong. */
    private static final int MAX_FACTOR = 2;

    private static final int MAX_PROBES = 8;
    private static final Duration PROBE_INTERVAL = Duration.ofMillis(3);
    private static final Duration PROBE_PATIENCE = Duration.ofMillis(50);

    private State state = State.UNKNOWN;
    private long firstEnd = Cl.NO_TIME;
    private long firstEnqueued;
    private long firstSeen;

    /** Runs a few markers on a queue of their own, so that even the first sample is judged. */
    void probe(CommandQueue beside) {
        CommandQueue queue = beside.createSibling();
        if (queue == null) {
            return;
        }
        for (int i = 0; i < MAX_PROBES && observeMarker(queue) && state == State.UNKNOWN; i++) {
            LockSupport.parkNanos(PROBE_INTERVAL.toNanos());
        }
        queue.release();
    }

    private boolean observeMarker(CommandQueue queue) {
        Cl cl = queue.cl();
        long enqueued = cl.cpuNanos();
        long marker = queue.enqueueMarker();
        if (marker == Cl.NULL) {
            return false;
        }
        long end =
                queue.await(marker, PROBE_PATIENCE) == 0 ? cl.time(marker, CL10.CL_PROFILING_COMMAND_END) : Cl.NO_TIME;
        cl.releaseEvent(marker);
        observe(end, enqueued, cl.cpuNanos());
        return end != Cl.NO_TIME;
    }

    /**
     * Notes when a command ended by the device's clock. A clock that was once right is not judged again, since it may
     * stop while the machine sleeps, but its unit does not change.
     *
     * @param enqueued the CPU's clock before the command was enqueued
     * @param seen the CPU's clock after it had ended
     */
    void observe(long end, long enqueued, long seen) {
        if (state == State.RIGHT || end == Cl.NO_TIME) {
            return;
        }
        if (firstEnd != Cl.NO_TIME) {
            long min = enqueued - firstSeen;
            long max = seen - firstEnqueued;
            if (min < MIN_INTERVAL_NANOS || max > MAX_FACTOR * min) {
                return;
            }
            long passed = end - firstEnd;
            state = passed < min / MAX_FACTOR || passed > max * MAX_FACTOR ? State.WRONG : State.RIGHT;
        }
        firstEnd = end;
        firstEnqueued = enqueued;
        firstSeen = seen;
    }

    /** Returns whether the clock has been seen to run at another rate than the CPU's. */
    boolean wrong() {
        return state == State.WRONG;
    }

    private enum State {
        UNKNOWN,
        RIGHT,
        WRONG
    }
}
