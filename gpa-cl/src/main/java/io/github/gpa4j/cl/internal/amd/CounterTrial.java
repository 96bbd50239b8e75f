package io.github.gpa4j.cl.internal.amd;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.PerfCalls;
import java.time.Duration;
import java.util.stream.LongStream;

/**
 * Tries a pass once. AMD's runtime looks at a counter only when its begin runs, and an end after a failed begin follows
 * a null pointer, so here the end waits for the outcome. A queue of its own keeps the application's work out of it.
 */
final class CounterTrial {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final CommandQueue queue;

    private CounterTrial(CommandQueue queue) {
        this.queue = queue;
    }

    /** Throws a {@link GpaException} with a clause if the pass cannot be read. */
    static void run(CommandQueue beside, CounterPass pass) {
        CommandQueue queue = beside.createSibling();
        if (queue == null) {
            throw new GpaException("it would not create a queue to try the counters on");
        }
        try {
            new CounterTrial(queue).count(pass);
        } finally {
            queue.release();
        }
    }

    private void count(CounterPass pass) {
        long[] bank = pass.take();
        if (bank == null) {
            throw new GpaException("clCreatePerfCounterAMD failed");
        }
        try {
            await(pass.calls().enqueueBegin(queue.handle(), bank), "clEnqueueBeginPerfCounterAMD");
            await(pass.calls().enqueueEnd(queue.handle(), bank), "clEnqueueEndPerfCounterAMD");
            if (LongStream.of(bank).anyMatch(counter -> pass.calls().value(counter) == PerfCalls.NO_VALUE)) {
                throw new GpaException("clGetPerfCounterInfoAMD gave no value");
            }
        } finally {
            // A counter stays bound to the queue that it first ran on.
            pass.free(bank);
        }
    }

    private void await(long event, String call) {
        if (event == Cl.NULL) {
            throw new GpaException(call + " failed");
        }
        int status = queue.await(event, PATIENCE);
        queue.cl().releaseEvent(event);
        if (status != 0) {
            throw new GpaException(call
                    + (status > 0
                            ? " did not finish in " + PATIENCE.toSeconds() + " s"
                            : " ended with error " + status));
        }
    }
}
