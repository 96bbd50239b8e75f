package io.github.gpa4j.gl.internal.intel;

import static org.lwjgl.system.MemoryUtil.NULL;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.PerfQueryCalls;
import io.github.gpa4j.spi.Readings;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The queries of one run of spans, and then their values, which may be fetched long before the core asks for them.
 * Reused. Each query serves once, because beginning one again before it was read can crash Mesa.
 */
final class QueryRun {
    private static final String NO_QUERY = "the driver gave no performance query";
    private static final String MISREAD = "this driver reads this GPU's counters in the wrong layout, as Mesa 25 and 26"
            + " do from Broadwell to Ice Lake; Mesa 22 reads them right";

    private final PerfQueryCalls calls;
    private Span[] spans = new Span[0];
    private int used;
    private int active;
    private long fence = NULL;
    private @Nullable SetPlan plan;

    /** Whether an earlier look found the GPU past this run. */
    boolean seenFinished;

    /** Whether a second fence was needed, after which a result that is still not there has failed. */
    boolean fencedTwice;

    /** Whether nobody wants its values any more. */
    boolean abandoned;

    QueryRun(PerfQueryCalls calls) {
        this.calls = calls;
    }

    void start(SetPlan next) {
        plan = next;
        used = 0;
        seenFinished = false;
        fencedTwice = false;
        abandoned = false;
    }

    MetricSet set() {
        return plan().set();
    }

    /** Returns the first span that was begun or skipped. */
    int firstSpan() {
        return spans[0].number;
    }

    boolean counting() {
        return active != 0;
    }

    /** Returns whether the driver gave a query for the span. */
    boolean beginSpan(int number) {
        Span span = add(number);
        span.query = calls.create(set().id);
        if (span.query == 0) {
            span.whyMissing = NO_QUERY;
        } else {
            active = span.query;
            calls.begin(active);
        }
        return span.query != 0;
    }

    void skipSpan(int number, String reason) {
        add(number).whyMissing = reason;
    }

    void endSpan() {
        if (active != 0) {
            calls.end(active);
            active = 0;
        }
    }

    /** Puts a fence behind the run. A query cannot say that it has finished, since one that failed never does. */
    void fence() {
        dropFence();
        fence = calls.fence();
    }

    /** Returns whether the GPU is past the run's end. Never waits. */
    boolean finished() {
        return fence != NULL && calls.passed(fence);
    }

    /**
     * Fetches the values that are still with the driver, and deletes their queries.
     *
     * @param wait whether to wait for them, which raises a GL error for each that failed
     * @return whether there are none left
     */
    boolean fetch(boolean wait) {
        for (int i = 0; i < used; i++) {
            Span span = spans[i];
            if (span.query != 0) {
                long result = calls.result(span.query, set().resultBytes, wait);
                if (result == NULL) {
                    return false;
                }
                plan().decode(result, span.values);
                span.misread = set().misread(result);
                calls.delete(span.query);
                span.query = 0;
            }
        }
        dropFence();
        return true;
    }

    /** Deletes the queries that are left, which waits for the GPU if they have not finished. */
    void discard(String reason) {
        endSpan();
        for (int i = 0; i < used; i++) {
            if (spans[i].query != 0) {
                calls.delete(spans[i].query);
                spans[i].query = 0;
                spans[i].whyMissing = reason;
            }
        }
        dropFence();
    }

    /** Forgets the queries, whose context cannot be reached. */
    void forget() {
        used = 0;
        active = 0;
        fence = NULL;
    }

    void read(Readings readings) {
        int[] inputs = plan().inputs();
        for (int i = 0; i < used; i++) {
            Span span = spans[i];
            String missing = span.query != 0 ? "the result did not arrive" : span.whyMissing;
            for (int metric = 0; metric < inputs.length; metric++) {
                if (missing != null) {
                    readings.doubt(span.number, inputs[metric], Value.Status.MISSING, missing);
                    continue;
                }
                readings.add(span.number, inputs[metric], 0, span.values[metric]);
                if (span.misread) {
                    readings.doubt(span.number, inputs[metric], Value.Status.SUSPECT, MISREAD);
                }
            }
        }
    }

    private Span add(int number) {
        if (used == spans.length) {
            spans = Arrays.copyOf(spans, Math.max(4, 2 * used));
            for (int i = used; i < spans.length; i++) {
                spans[i] = new Span();
            }
        }
        Span span = spans[used++];
        span.number = number;
        span.query = 0;
        span.whyMissing = null;
        if (span.values.length < plan().maxWidth()) {
            span.values = new double[plan().maxWidth()];
        }
        return span;
    }

    private void dropFence() {
        if (fence != NULL) {
            calls.deleteFence(fence);
            fence = NULL;
        }
    }

    private SetPlan plan() {
        return Objects.requireNonNull(plan, "no run has begun");
    }

    private static final class Span {
        private int number;
        private int query;
        private double[] values = new double[0];
        private boolean misread;
        private @Nullable String whyMissing;
    }
}
