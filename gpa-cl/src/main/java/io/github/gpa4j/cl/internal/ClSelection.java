package io.github.gpa4j.cl.internal;

import io.github.gpa4j.cl.internal.amd.CounterPass;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass, with the place of each input worked out.
 *
 * @param request what was asked for
 * @param time the input of {@code GPUTime}, or -1
 * @param queuedTime the input of {@code QueuedTime}, or -1
 * @param startDelay the input of {@code StartDelay}, or -1
 * @param counters its hardware events, or null
 */
record ClSelection(
        PassRequest request,
        int time,
        int queuedTime,
        int startDelay,
        @Nullable CounterPass counters) implements Selection {

    static ClSelection of(PassRequest request, @Nullable CounterPass counters) {
        List<RawCounter> inputs = request.inputs();
        return new ClSelection(
                request,
                inputs.indexOf(Query.TIME),
                inputs.indexOf(Query.QUEUED_TIME),
                inputs.indexOf(Query.START_DELAY),
                counters);
    }

    boolean timed() {
        return time >= 0;
    }
}
