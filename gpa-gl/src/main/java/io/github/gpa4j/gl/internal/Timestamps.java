package io.github.gpa4j.gl.internal;

import io.github.gpa4j.spi.Readings;

/** One timestamp query for each boundary of a run. */
final class Timestamps {
    private final Gl gl;
    private final boolean flushes;
    private final QueryPool pool;
    private long[] nanos = new long[0];
    private int count;

    Timestamps(Gl gl, boolean flushes) {
        this.gl = gl;
        this.flushes = flushes;
        pool = new QueryPool(gl);
    }

    void clear() {
        count = 0;
    }

    void take() {
        gl.timestamp(pool.name(count++));
        if (flushes) {
            gl.flush();
        }
    }

    /** Asks only about the last: the specification has queries of one target finish in order. */
    int pendingSpan() {
        return count == 0 || gl.resultAvailable(pool.name(count - 1)) ? -1 : Math.max(0, count - 2);
    }

    /** Reads all results, and returns whether the driver gave them. */
    boolean fetch() {
        if (nanos.length < count) {
            nanos = new long[2 * count];
        }
        for (int i = 0; i < count; i++) {
            nanos[i] = gl.timestampResult(pool.name(i));
            if (nanos[i] == Gl.UNWRITTEN) {
                return false;
            }
        }
        return true;
    }

    /** Gives what {@link #fetch} read. */
    void give(Readings readings) {
        for (int i = 0; i < count; i++) {
            readings.timestamp(i, nanos[i]);
        }
    }

    void release(boolean contextUsable) {
        pool.release(contextUsable);
    }
}
