package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Readings;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Marks the times and hardware counters of spans that hold a compute dispatch, on Mesa's Intel drivers. Those put
 * dispatches in a batch of their own, which runs before or after the one with the queries. Only the query for compute
 * invocations goes in that batch, so it is what finds the dispatches.
 *
 * <p>Each change between that query and a timestamp makes the driver submit a batch. So until a dispatch has been seen,
 * a timed pass that runs again is watched by one query, and a dispatch in it marks all its spans.
 */
public final class DispatchWatch {
    private static final String MISSED =
            "Mesa's Intel drivers run compute dispatches apart from the queries that measure"
                    + " them, so a dispatch may be missed or counted in another sample";
    private static final Query INVOCATIONS = Query.COMPUTE_SHADER_INVOCATIONS;

    private final Gl gl;
    private final ContextInfo info;
    private boolean dispatchSeen;

    /** Makes the watch of one context. */
    public DispatchWatch(Gl gl, ContextInfo info) {
        this.gl = gl;
        this.info = info;
    }

    /** Returns the plan that watches a pass, and that also reads the invocations if the pass asks for them. */
    public SpanSource.Plan plan(PassRequest request) {
        List<? extends RawCounter> inputs = request.inputs();
        int[] spoiled = IntStream.range(0, inputs.size())
                .filter(input -> inputs.get(input) == Query.TIME || inputs.get(input) instanceof Event)
                .toArray();
        return new WatchPlan(inputs.indexOf(INVOCATIONS), spoiled, request.timed());
    }

    private final class WatchPlan implements SpanSource.Plan {
        /** The place of the invocations among the pass's inputs, or -1. */
        private final int input;

        private final int[] spoiled;
        private final boolean timed;
        private boolean hasRun;

        WatchPlan(int input, int[] spoiled, boolean timed) {
            this.input = input;
            this.spoiled = spoiled;
            this.timed = timed;
        }

        @Override
        public Object key() {
            return DispatchWatch.this;
        }

        @Override
        public SpanSource newSource() {
            return new WatchSource();
        }
    }

    private final class WatchSource implements SpanSource {
        private final QuerySource queries = new QuerySource(gl, QueryTargets.of(INVOCATIONS), info);
        private @Nullable WatchPlan plan;
        private boolean wholeRun;
        private int lastSpan;

        @Override
        public void begin(Plan next) {
            plan = (WatchPlan) next;
            wholeRun = plan.timed && plan.hasRun && plan.input < 0 && !dispatchSeen;
            plan.hasRun = true;
            queries.start(plan.input);
        }

        @Override
        public void boundary() {
            if (!wholeRun) {
                queries.boundary();
            }
        }

        @Override
        public void beginSpan(int span) {
            if (!wholeRun || queries.entries() == 0) {
                queries.beginSpan(span);
            }
            lastSpan = span;
        }

        @Override
        public void end() {
            queries.boundary();
        }

        @Override
        public int pendingSpan() {
            return queries.pendingSpan();
        }

        @Override
        public void read(Readings readings) {
            WatchPlan watched = Objects.requireNonNull(plan, "no run has begun");
            if (watched.input >= 0) {
                queries.read(readings);
            }
            for (int entry = 0; entry < queries.entries(); entry++) {
                // A span that could not be watched may hold a dispatch too.
                if (queries.result(entry) != 0) {
                    dispatchSeen = true;
                    int first = queries.span(entry);
                    mark(readings, watched.spoiled, first, wholeRun ? lastSpan : first);
                }
            }
        }

        @Override
        public void release(boolean contextUsable) {
            queries.release(contextUsable);
        }
    }

    private static void mark(Readings readings, int[] inputs, int firstSpan, int lastSpan) {
        for (int span = firstSpan; span <= lastSpan; span++) {
            for (int input : inputs) {
                readings.doubt(span, input, Value.Status.SUSPECT, MISSED);
            }
        }
    }
}
