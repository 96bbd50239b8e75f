package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Readings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One begin-and-end query of a target for each span of a run. A target has room for one active query, and the
 * application comes first: a span in which it uses the target is not counted.
 */
final class QuerySource implements SpanSource {
    static final String NOT_GIVEN = "the driver gave no result, as happens once the context is lost";

    private static final String HELD = "the application had its own query of this kind running";
    private static final String TAKEN = "the application ended this query, or replaced it with its own";
    private static final String FULL = "the driver's counter was full, so the true figure may be higher";

    private final Gl gl;
    private final int target;
    private final int[] rivals;
    private final QueryPool pool;
    /** The result with every bit set, where the specifications would have a counter stop when it overflows. */
    private final long full;

    /** By entry, which is also the place of its query in the pool. */
    private int[] spans = new int[0];
    /** By entry: why it was not counted, or null. */
    private @Nullable String[] losses = new String[0];

    private int count;
    private int input;
    private int lastCounted = -1;
    private boolean active;
    /** Whether our own query has just left the target, which saves asking the driver if it is free. */
    private boolean knownFree;

    QuerySource(Gl gl, int target, ContextInfo info) {
        this.gl = gl;
        this.target = target;
        rivals = QueryTargets.rivals(target, info);
        pool = new QueryPool(gl);
        int widest = gl.has(Gl.Calls.WIDE_RESULTS) ? Long.SIZE : Integer.SIZE;
        int bits = gl.queryInteger(target, Gl.QUERY_COUNTER_BITS);
        full = -1L >>> (Long.SIZE - (bits > 0 ? Math.min(bits, widest) : widest));
    }

    @Override
    public void begin(Plan plan) {
        start(((QueryPlan) plan).input());
    }

    /** Starts a run whose results go to this place among the pass's inputs. */
    void start(int place) {
        input = place;
        count = 0;
        lastCounted = -1;
        knownFree = false;
    }

    /** Returns how many spans the run has begun. */
    int entries() {
        return count;
    }

    int span(int entry) {
        return spans[entry];
    }

    /** Returns an entry's result once it has arrived, or {@link Gl#UNWRITTEN} if it has none. */
    long result(int entry) {
        return losses[entry] == null ? gl.result(pool.name(entry)) : Gl.UNWRITTEN;
    }

    @Override
    public void boundary() {
        knownFree = false;
        if (!active) {
            return;
        }
        active = false;
        int entry = count - 1;
        if (gl.queryInteger(target, Gl.CURRENT_QUERY) == pool.name(entry)) {
            gl.endQuery(target);
            lastCounted = entry;
            knownFree = true;
        } else {
            losses[entry] = TAKEN;
        }
    }

    @Override
    public void beginSpan(int span) {
        if (count == spans.length) {
            spans = Arrays.copyOf(spans, 2 * count + 1);
            losses = Arrays.copyOf(losses, spans.length);
        }
        active = knownFree || isFree();
        if (active) {
            gl.beginQuery(target, pool.name(count));
        }
        spans[count] = span;
        losses[count++] = active ? null : HELD;
    }

    private boolean isFree() {
        for (int rival : rivals) {
            if (gl.queryInteger(rival, Gl.CURRENT_QUERY) != 0) {
                return false;
            }
        }
        return gl.queryInteger(target, Gl.CURRENT_QUERY) == 0;
    }

    /** Asks only about the last: the specification has queries of one target finish in order. */
    @Override
    public int pendingSpan() {
        return lastCounted < 0 || gl.resultAvailable(pool.name(lastCounted)) ? -1 : spans[lastCounted];
    }

    @Override
    public void read(Readings readings) {
        for (int entry = 0; entry < count; entry++) {
            String loss = losses[entry];
            long result = result(entry);
            if (result == Gl.UNWRITTEN) {
                readings.doubt(spans[entry], input, Value.Status.MISSING, loss == null ? NOT_GIVEN : loss);
                continue;
            }
            if (result == full) {
                readings.doubt(spans[entry], input, Value.Status.SUSPECT, FULL);
            }
            if (target == Gl.TIME_ELAPSED) {
                readings.duration(spans[entry], result);
            } else {
                readings.add(spans[entry], input, 0, Readings.unsigned(result));
            }
        }
    }

    @Override
    public void release(boolean contextUsable) {
        if (contextUsable) {
            boundary();
        }
        active = false;
        pool.release(contextUsable);
    }
}
