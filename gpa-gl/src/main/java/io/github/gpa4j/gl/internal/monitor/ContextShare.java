package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code GpaContext}s on one GL context know together: whose monitor is running, and whether anybody else
 * makes monitors there. Mesa lets a second monitor start inside the first, whose numbers are then silently wrong.
 *
 * <p>GL cannot be asked for other people's monitors. But Mesa hands out names in order, so a name that skips one shows
 * that somebody else took it. Used only on the thread where the GL context is current.
 */
final class ContextShare {
    /** Closed contexts are remembered, or the names that they used up would look like somebody else's. */
    private static final int REMEMBERED = 64;

    private static final Map<Long, ContextShare> BY_HANDLE = new LinkedHashMap<>();

    private final BitSet ours = new BitSet();
    private int users;
    private int highest;
    private @Nullable Boolean namesReused;
    private boolean strangerSeen;
    private boolean counting;

    private ContextShare() {}

    static ContextShare join(long nativeContext) {
        synchronized (BY_HANDLE) {
            if (BY_HANDLE.size() >= REMEMBERED) {
                BY_HANDLE.values().removeIf(share -> share.users == 0);
            }
            ContextShare share = BY_HANDLE.computeIfAbsent(nativeContext, handle -> new ContextShare());
            share.users++;
            return share;
        }
    }

    void leave() {
        synchronized (BY_HANDLE) {
            if (--users == 0) {
                ours.clear();
                namesReused = null;
                strangerSeen = false;
                counting = false;
            }
        }
    }

    /** Returns whether a monitor of ours is running. */
    boolean counting() {
        return counting;
    }

    void counting(boolean running) {
        counting = running;
    }

    /** Returns whether a name has shown that others make monitors on this GL context. */
    boolean strangerSeen() {
        return strangerSeen;
    }

    /** Makes a monitor on Mesa, and notes whether a name was skipped. */
    int create(MonitorCalls calls) {
        if (namesReused == null) {
            // Newer versions give the lowest free name, older ones the next after the highest ever given.
            int first = calls.create();
            calls.delete(first);
            int second = calls.create();
            namesReused = first == second;
            if (first != second) {
                note(first);
            }
            return note(second);
        }
        return note(calls.create());
    }

    void delete(MonitorCalls calls, int monitor) {
        calls.delete(monitor);
        if (monitor > 0) {
            ours.clear(monitor);
        }
    }

    private int note(int monitor) {
        if (monitor > 0) {
            boolean reused = Boolean.TRUE.equals(namesReused);
            strangerSeen |= monitor > (reused ? ours.nextClearBit(1) : highest + 1);
            highest = monitor;
            ours.set(monitor, reused);
        }
        return monitor;
    }
}
