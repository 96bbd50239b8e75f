package io.github.gpa4j.cl.internal.calls;

import java.util.Arrays;

/** Events that we hold a reference to, each with its span, in the order they were enqueued. Reused. */
public final class EventList {
    private final Cl cl;
    private long[] events = new long[16];
    private int[] spans = new int[16];
    private int size;
    private int ended;

    /** Starts empty. */
    public EventList(Cl cl) {
        this.cl = cl;
    }

    /** Takes over a reference. {@link Cl#NULL} keeps the place of a command that could not be enqueued. */
    public void add(long event, int span) {
        if (size == events.length) {
            events = Arrays.copyOf(events, 2 * size);
            spans = Arrays.copyOf(spans, 2 * size);
        }
        events[size] = event;
        spans[size++] = span;
    }

    /** Returns how many there are. */
    public int size() {
        return size;
    }

    /** Returns an event, which may be {@link Cl#NULL}. */
    public long event(int index) {
        return events[index];
    }

    /** Returns the span that an event was added with. */
    public int span(int index) {
        return spans[index];
    }

    /** Returns whether a command that has ended did so without an error. */
    public boolean completed(int index) {
        return events[index] != Cl.NULL && cl.status(events[index]) == 0;
    }

    /**
     * Returns the span of the first command that has not ended, or -1. Each is asked, since a failure can end a later
     * command before an earlier one.
     */
    public int pendingSpan() {
        while (ended < size && (events[ended] == Cl.NULL || cl.status(events[ended]) <= 0)) {
            ended++;
        }
        return ended < size ? spans[ended] : -1;
    }

    /** Gives up every reference. OpenCL keeps an event until its command has ended. */
    public void clear() {
        while (size > 0) {
            long event = events[--size];
            if (event != Cl.NULL) {
                cl.releaseEvent(event);
            }
        }
        ended = 0;
    }
}
