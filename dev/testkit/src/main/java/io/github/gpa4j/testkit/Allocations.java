package io.github.gpa4j.testkit;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures what the calling thread allocates on the heap. */
public final class Allocations {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 5;

    private Allocations() {}

    /** Returns the bytes that one run of the work allocates. */
    public static long of(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    /**
     * Returns the bytes that {@code times} runs of a step allocate together once it is warm. That is the least of
     * several rounds, since the JVM itself allocates on this thread when it links or recompiles code.
     */
    public static long inSteadyState(int times, Runnable step) {
        Runnable round = () -> {
            for (int i = 0; i < times; i++) {
                step.run();
            }
        };
        long least = Long.MAX_VALUE;
        for (int i = 0; i < ROUNDS && least > 0; i++) {
            least = Math.min(least, of(round));
        }
        return least;
    }
}
