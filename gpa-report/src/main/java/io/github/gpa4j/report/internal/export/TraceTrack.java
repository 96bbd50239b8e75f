package io.github.gpa4j.report.internal.export;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.format.Json;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * One track of slices that nest exactly, as a viewer drops a slice that overlaps another by a nanosecond. GPU times can
 * overlap so where the two clocks were matched anew, and are then trimmed to fit.
 */
final class TraceTrack {
    private final TraceEvents events;
    private final String name;
    private final Deque<Open> open = new ArrayDeque<>();
    private int number;
    /** No later slice may begin before this. */
    private long earliest = Long.MIN_VALUE;

    TraceTrack(TraceEvents events, String name) {
        this.events = events;
        this.name = name;
    }

    /** Adds a slice. They come in the order they began, parents first. */
    void slice(String title, int depth, long start, long end, Json.Fields<JsonGenerator> args) throws IOException {
        leave(depth);
        long latest = open.isEmpty() ? Long.MAX_VALUE : open.getLast().end();
        long from = Math.min(Math.max(start, earliest), latest);
        long to = Math.min(Math.max(end, from), latest);
        if (number == 0) {
            number = events.newTrack(name);
        }
        events.slice(number, title, from, to, args);
        open.addLast(new Open(depth, to));
        earliest = from;
    }

    /** Closes the slices that a run at this depth cannot lie inside. */
    void leave(int depth) {
        while (!open.isEmpty() && open.getLast().depth() >= depth) {
            earliest = open.removeLast().end();
        }
    }

    /** Returns whether a slice can begin at this time, outside all others. */
    boolean freeAt(long nanos) {
        leave(0);
        return nanos >= earliest;
    }

    private record Open(int depth, long end) {}
}
