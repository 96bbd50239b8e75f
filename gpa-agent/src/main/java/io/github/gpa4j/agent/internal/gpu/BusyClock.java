package io.github.gpa4j.agent.internal.gpu;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A stopwatch that stands still while its thread sleeps or is blocked, which tells Java work from a frame cap. Use it
 * on the thread that made it. Reading it does not allocate.
 */
final class BusyClock implements AutoCloseable {
    static final long UNKNOWN = -1;

    /** Its second number is how long the thread has been ready to run without a core to run on. Linux only. */
    private static final String SCHEDULER_STATISTICS = "/proc/thread-self/schedstat";

    private final LongSupplier cpuNanos = cpuClock();
    private final @Nullable RandomAccessFile scheduler = openScheduler();
    private final byte[] line = new byte[64];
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
        try {
            if (scheduler != null) {
                scheduler.close();
            }
        } catch (IOException ignored) {
            // Nothing was written, so nothing is lost.
        }
    }

    /** On a crowded machine, CPU time alone would make a thread that never rests look half idle. */
    private long now() {
        try {
            long running = cpuNanos.getAsLong();
            return running < 0 ? UNKNOWN : running + nanosWithoutCore();
        } catch (IOException unreadable) {
            return UNKNOWN;
        }
    }

    private long nanosWithoutCore() throws IOException {
        if (scheduler == null) {
            return 0;
        }
        scheduler.seek(0);
        int length = scheduler.read(line);
        long nanos = 0;
        // Parsed in place, since making a string would allocate in every frame.
        for (int at = 0, spaces = 0; at < length && spaces < 2; at++) {
            if (line[at] == ' ') {
                spaces++;
            } else if (spaces == 1) {
                nanos = 10 * nanos + (line[at] - '0');
            }
        }
        return nanos;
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

    /** Not a channel, which an interrupt of the game's thread would close. */
    private static @Nullable RandomAccessFile openScheduler() {
        try {
            return new RandomAccessFile(SCHEDULER_STATISTICS, "r");
        } catch (IOException notLinux) {
            return null;
        }
    }
}
