package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.monitor.dialect.DriverKind;

/** Makes, runs and deletes monitors by the rules of one driver, and of the others who use the GL context. */
final class MonitorPort {
    private final Gl gl;
    private final MonitorCalls calls;
    private final DriverKind kind;
    private final ContextShare share;

    MonitorPort(Gl gl, MonitorCalls calls, DriverKind kind, ContextShare share) {
        this.gl = gl;
        this.calls = calls;
        this.kind = kind;
        this.share = share;
    }

    /** Returns a new monitor, or 0 if the driver gives none. */
    int create() {
        return kind.mesa() ? share.create(calls) : calls.create();
    }

    void delete(int monitor) {
        share.delete(calls, monitor);
    }

    /** Returns whether a monitor of ours is running on this GL context, so that no other may begin. */
    boolean busy() {
        return share.counting();
    }

    void begin(int monitor, CounterList counters) {
        if (!kind.mesa()) {
            // Begin fails while the application's monitor runs, and would leave the last span's result standing.
            counters.discardResult(monitor);
        }
        if (kind.flushesBeforeBegin()) {
            gl.flush();
        }
        calls.begin(monitor);
        share.counting(true);
    }

    void end(int monitor) {
        share.counting(false);
        if (kind.amdsOwn()) {
            gl.flush();
        }
        calls.end(monitor);
        if (kind.amdsOwn()) {
            gl.flush();
        }
    }

    /** Forgets the running monitor of a context that cannot be called. */
    void abandon() {
        share.counting(false);
    }

    void flush() {
        gl.flush();
    }

    boolean available(int monitor) {
        return calls.available(monitor);
    }

    /** Returns whether others make monitors here, on a driver that lets theirs spoil ours. Costs a few microseconds. */
    boolean sharedWithStrangers() {
        if (kind.mesa() && !share.strangerSeen()) {
            int probe = create();
            if (probe != 0) {
                delete(probe);
            }
        }
        return share.strangerSeen();
    }
}
