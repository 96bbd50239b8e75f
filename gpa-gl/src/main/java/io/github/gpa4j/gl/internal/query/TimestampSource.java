package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Readings;

/** One timestamp query for each boundary of a run. */
final class TimestampSource implements SpanSource {
    private final Gl gl;
    private final boolean flushes;
    private final QueryPool pool;
    private long[] nanos = new long[0];
    private int count;
    private int input;

    TimestampSource(Gl gl, boolean flushes) {
        this.gl = gl;
        this.flushes = flushes;
        pool = new QueryPool(gl);
    }

    @Override
    public void begin(Plan plan) {
        input = ((QueryPlan) plan).input();
        count = 0;
    }

    @Override
    public void boundary() {
        if (flushes) {
            // Mesa holds back the vertices of glBegin and glEnd, and a timestamp alone does not send them.
            gl.flush();
        }
        gl.timestamp(pool.name(count++));
        if (flushes) {
            gl.flush();
        }
    }

    @Override
    public void beginSpan(int span) {
        // The boundary's timestamp serves the spans on both sides of it.
    }

    /** Asks only about the last: the specification has queries of one target finish in order. */
    @Override
    public int pendingSpan() {
        return count == 0 || gl.resultAvailable(pool.name(count - 1)) ? -1 : Math.max(0, count - 2);
    }

    /** Reads all results, and returns whether the driver gave them. */
    private boolean fetch() {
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

    @Override
    public void read(Readings readings) {
        if (fetch()) {
            for (int boundary = 0; boundary < count; boundary++) {
                readings.timestamp(boundary, nanos[boundary]);
            }
        } else {
            for (int span = 0; span < count - 1; span++) {
                readings.doubt(span, input, Value.Status.MISSING, QuerySource.NOT_GIVEN);
            }
        }
    }

    @Override
    public void release(boolean contextUsable) {
        pool.release(contextUsable);
    }
}
