package io.github.gpa4j.report.internal.export;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.report.internal.format.Json;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * One track of slices that nest in every viewer. GPU times can overlap where the two clocks were matched anew, and are
 * trimmed to fit. A viewer adds start and duration in floating point, so slices that merely touch can overlap too:
 * each slice therefore ends a nanosecond before its parent does, and before the next begins.
 */
final class TraceTrack {
    private static final long GAP = 1;

    private final TraceEvents events;
    private final String name;
    private final Deque<Open> open = new ArrayDeque<>();
    private int number;
    /** No later slice may begin before this. */
    private long earliest = Long.MIN_VALUE;
    /** The latest end so far, before trimming. */
    private long busyUntil = Long.MIN_VALUE;

    TraceTrack(TraceEvents events, String name) {
        this.events = events;
        this.name = name;
    }

    /** Adds a slice. They come in the order they began, parents first. */
    void slice(String title, int depth, long start, long end, Json.Fields<JsonGenerator> args) throws IOException {
        leave(depth);
        long latest = (open.isEmpty() ? Long.MAX_VALUE : open.getLast().end()) - GAP;
        long from = Math.max(Math.min(start, latest - 1), earliest);
        if (from < latest) {
            // speedscope never closes a slice of no length that begins with another.
            long to = Math.min(Math.max(end, from + 1), latest);
            events.slice(number(), title, from, to, args);
            open.addLast(new Open(depth, to));
            earliest = from;
        } else {
            instant(title, Math.min(from, latest + GAP), args);
        }
        busyUntil = Math.max(busyUntil, end);
    }

    /** Adds a slice without trimming it, for one that is known only after those inside it. */
    void enclosingSlice(String title, long start, long end, Json.Fields<JsonGenerator> args) throws IOException {
        events.slice(number(), title, start, end, args);
    }

    /** Adds something that has no duration. */
    void instant(String title, long nanos, Json.Fields<JsonGenerator> args) throws IOException {
        events.instant(number(), title, nanos, args);
    }

    /** Closes the slices that a run at this depth cannot lie inside. */
    void leave(int depth) {
        while (!open.isEmpty() && open.getLast().depth() >= depth) {
            earliest = open.removeLast().end() + GAP;
        }
    }

    /** Returns whether a slice can begin at this time, outside all others. */
    boolean freeAt(long nanos) {
        return nanos >= busyUntil;
    }

    /** A track that stays empty is never shown. */
    private int number() throws IOException {
        if (number == 0) {
            number = events.newTrack(name);
        }
        return number;
    }

    private record Open(int depth, long end) {}
}
