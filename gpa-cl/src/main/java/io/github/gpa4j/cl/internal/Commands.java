package io.github.gpa4j.cl.internal;

import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_END;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_QUEUED;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_START;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_SUBMIT;

import io.github.gpa4j.Value;
import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.EventList;
import io.github.gpa4j.spi.Readings;
import org.jspecify.annotations.Nullable;

/** The events that the application added during a run, which are read one span after another. Reused. */
final class Commands {
    /** Bounds what a sample that is never closed can hold. */
    private static final int MAX_EVENTS = 1_000_000;

    private static final String NO_TIMES = "the OpenCL runtime gave no times for an added event";

    private final long queue;
    private final Cl cl;
    private final EventList events;
    private int next;
    private long runNanos;
    private long lastEnd = Cl.NO_TIME;
    private @Nullable String whyNoRunTime;

    Commands(CommandQueue queue) {
        this.queue = queue.handle();
        cl = queue.cl();
        events = new EventList(cl);
    }

    /** Retains an event. One that cannot be used leaves a null in its place, once for each span. */
    void add(long event, int span) {
        boolean usable =
                events.size() < MAX_EVENTS && event != Cl.NULL && cl.queueOf(event) == queue && cl.retainEvent(event);
        int last = events.size() - 1;
        if (usable || last < 0 || events.event(last) != Cl.NULL || events.span(last) != span) {
            events.add(usable ? event : Cl.NULL, span);
        }
    }

    int pendingSpan() {
        return events.pendingSpan();
    }

    /**
     * Gives the waits of the next span's commands, and adds up how long they ran.
     *
     * @param wholeSample whether the span is all of a sample. The stretch between two children is often empty, but a
     *     sample without any event is more likely one that nobody added them to.
     */
    void read(int span, boolean wholeSample, ClSelection selection, Readings readings) {
        runNanos = 0;
        whyNoRunTime = null;
        int first = next;
        for (; next < events.size() && events.span(next) == span; next++) {
            String fault = readCommand(span, selection, readings);
            if (fault != null) {
                whyNoRunTime = fault;
                missing(span, selection.queuedTime(), fault, readings);
                missing(span, selection.startDelay(), fault, readings);
            }
        }
        if (next == first && wholeSample) {
            whyNoRunTime = "markers carry no times on this OpenCL platform; pass each command's event to"
                    + " ClBackend.addEvent";
            String reason = "a sample had no event; pass each command's event to ClBackend.addEvent";
            missing(span, selection.queuedTime(), reason, readings);
            missing(span, selection.startDelay(), reason, readings);
        }
    }

    /** Returns when the last command that was read ended, or {@link Cl#NO_TIME}. */
    long lastEnd() {
        return lastEnd;
    }

    /** Returns how long the commands of the span just read ran. */
    long runNanos() {
        return runNanos;
    }

    /** Gives that as the span's time. */
    void giveAsTime(int span, ClSelection selection, Readings readings) {
        if (whyNoRunTime == null) {
            readings.duration(span, runNanos);
        } else {
            missing(span, selection.time(), whyNoRunTime, readings);
        }
    }

    void clear() {
        events.clear();
        next = 0;
        lastEnd = Cl.NO_TIME;
    }

    /** Returns why the next event is of no use, or null. */
    private @Nullable String readCommand(int span, ClSelection selection, Readings readings) {
        long event = events.event(next);
        if (event == Cl.NULL) {
            return next < MAX_EVENTS
                    ? "an added event was null, or belongs to another queue"
                    : "more than a million events were added to one pass or frame";
        }
        if (!events.completed(next)) {
            String reason = "a command in this sample failed: its event has an error status";
            readings.doubt(span, Readings.ALL, Value.Status.MISSING, reason);
            return reason;
        }
        long start = cl.time(event, CL_PROFILING_COMMAND_START);
        long end = cl.time(event, CL_PROFILING_COMMAND_END);
        if (start == Cl.NO_TIME || end == Cl.NO_TIME) {
            return NO_TIMES;
        }
        if (end - start < 0) {
            return "an added event has its end before its start";
        }
        runNanos += end - start;
        lastEnd = end;
        if (selection.queuedTime() >= 0 || selection.startDelay() >= 0) {
            long submit = cl.time(event, CL_PROFILING_COMMAND_SUBMIT);
            giveWait(span, selection.queuedTime(), cl.time(event, CL_PROFILING_COMMAND_QUEUED), submit, readings);
            giveWait(span, selection.startDelay(), submit, start, readings);
        }
        return null;
    }

    private static void giveWait(int span, int input, long from, long to, Readings readings) {
        if (from == Cl.NO_TIME || to == Cl.NO_TIME) {
            missing(span, input, NO_TIMES, readings);
        } else if (to - from < 0) {
            missing(span, input, "an added event has the end of this wait before its start", readings);
        } else if (input >= 0) {
            readings.add(span, input, 0, (double) (to - from));
        }
    }

    private static void missing(int span, int input, String reason, Readings readings) {
        if (input >= 0) {
            readings.doubt(span, input, Value.Status.MISSING, reason);
        }
    }
}
