package io.github.gpa4j.cl.internal;

import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_END;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_QUEUED;

import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.EventList;
import io.github.gpa4j.spi.Readings;
import org.jspecify.annotations.Nullable;

/** The markers at a run's boundaries. On an in-order queue a marker ends when all before it has. Reused. */
final class Markers {
    private final CommandQueue queue;
    private final Cl cl;
    private final EventList events;
    private long[] times = new long[16];
    private boolean[] completed = new boolean[16];
    private long firstEnqueuedNanos;

    Markers(CommandQueue queue) {
        this.queue = queue;
        cl = queue.cl();
        events = new EventList(cl);
    }

    void enqueue() {
        int boundary = events.size();
        if (boundary == 0) {
            firstEnqueuedNanos = System.nanoTime();
        }
        events.add(queue.enqueueMarker(), Math.max(0, boundary - 1));
    }

    int pendingSpan() {
        return events.pendingSpan();
    }

    /** Fetches the times, and returns whether it gave them as timestamps, which it does if every marker has one. */
    boolean read(Readings readings) {
        int count = events.size();
        if (count > times.length) {
            times = new long[2 * count];
            completed = new boolean[2 * count];
        }
        boolean all = count > 0;
        for (int boundary = 0; boundary < count; boundary++) {
            completed[boundary] = events.completed(boundary);
            times[boundary] =
                    completed[boundary] ? cl.time(events.event(boundary), CL_PROFILING_COMMAND_END) : Cl.NO_TIME;
            all &= times[boundary] != Cl.NO_TIME;
        }
        if (all) {
            long toCpuClock = firstEnqueuedNanos + firstLag() - times[0];
            for (int boundary = 0; boundary < count; boundary++) {
                readings.timestamp(boundary, times[boundary] + toCpuClock);
            }
        }
        return all;
    }

    /** Returns what went wrong between a span's markers, or null. To carry no times is not wrong. */
    @Nullable
    String fault(int span) {
        if (events.event(span) == Cl.NULL || events.event(span + 1) == Cl.NULL) {
            return "the OpenCL runtime refused to enqueue a marker";
        }
        if (!completed[span] || !completed[span + 1]) {
            return "a command on the queue failed, in this sample or before it";
        }
        return timed(span) && duration(span) < 0 ? "the device's clock put the sample's end before its start" : null;
    }

    boolean timed(int span) {
        return times[span] != Cl.NO_TIME && times[span + 1] != Cl.NO_TIME;
    }

    long duration(int span) {
        return times[span + 1] - times[span];
    }

    /** Returns the first of the timestamps that {@link #read} gave. */
    long firstTime() {
        return times[0];
    }

    void clear() {
        events.clear();
    }

    /** Returns how long after being enqueued the first marker ended, or 0 if the runtime's answer cannot be true. */
    private long firstLag() {
        long queued = cl.time(events.event(0), CL_PROFILING_COMMAND_QUEUED);
        long lag = times[0] - queued;
        return queued != Cl.NO_TIME && lag >= 0 && lag <= System.nanoTime() - firstEnqueuedNanos ? lag : 0;
    }
}
