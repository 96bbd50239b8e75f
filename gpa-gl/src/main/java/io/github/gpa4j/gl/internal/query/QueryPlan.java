package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Query;

/**
 * One query of a pass.
 *
 * @param gl the calls
 * @param info the context
 * @param timer how the context takes times
 * @param query what is read
 * @param input its place among the pass's inputs
 */
public record QueryPlan(Gl gl, ContextInfo info, Timer timer, Query query, int input) implements SpanSource.Plan {
    @Override
    public Object key() {
        return query;
    }

    @Override
    public SpanSource newSource() {
        if (query != Query.TIME) {
            return new QuerySource(gl, QueryTargets.of(query), info);
        }
        return new TimeSource(
                timer,
                timer.timestampBits > 0
                        ? new TimestampSource(gl, timer.flushesTimestamps)
                        : new QuerySource(gl, Gl.TIME_ELAPSED, info));
    }
}
