package io.github.gpa4j.agent.internal.gpu;

import io.github.gpa4j.agent.internal.activity.CoreWaitClock;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;

/**
 * A stopwatch that stands still while its thread sleeps or is blocked, which tells Java work from a frame cap. Use it
 * on the thread that made it. Reading it does not allocate.
 */
final class BusyClock implements AutoCloseable {
    static final long UNKNOWN = -1;

    private final LongSupplier cpuNanos = cpuClock();
    private final CoreWaitClock coreWait = new CoreWaitClock();
    private long started = UNKNOWN;

    void start() {
        started = now();
    }

    /** Returns the nanoseconds for which the thread ran or wanted to since {@link #start}, or {@link #UNKNOWN}. */
    long stop() {
        long from = started;
        long to = now();
        started = UNKNOWN;
        return from == UNKNOWN || to == UNKNOWN ? UNKNOWN : to - from;
    }

    @Override
    public void close() {
        coreWait.close();
    }

    /** On a crowded machine, CPU time alone would make a thread that never rests look half idle. */
    private long now() {
        long running = cpuNanos.getAsLong();
        long waiting = coreWait.nanos();
        return running < 0 || waiting == CoreWaitClock.UNKNOWN ? UNKNOWN : running + waiting;
    }

    private static LongSupplier cpuClock() {
        try {
            var threads = ManagementFactory.getThreadMXBean();
            return threads.isCurrentThreadCpuTimeSupported() ? threads::getCurrentThreadCpuTime : () -> UNKNOWN;
        } catch (LinkageError noManagementModule) {
            // Games often ship a runtime that has been cut down to the modules that they use.
            return () -> UNKNOWN;
        }
    }
}
