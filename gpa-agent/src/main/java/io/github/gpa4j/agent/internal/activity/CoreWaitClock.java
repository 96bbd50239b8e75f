package io.github.gpa4j.agent.internal.activity;

import java.io.IOException;
import java.io.RandomAccessFile;
import org.jspecify.annotations.Nullable;

/**
 * How long a thread has been ready to run without a core to run on. Use it on the thread that made it. Reading it does
 * not allocate.
 */
public final class CoreWaitClock implements AutoCloseable {
    /** The reading when the system's figure cannot be read. */
    public static final long UNKNOWN = -1;

    /** The figure is its second number. Linux only. */
    private static final String SCHEDULER_STATISTICS = "/proc/thread-self/schedstat";

    private final @Nullable RandomAccessFile scheduler = openScheduler();
    private final byte[] line = new byte[64];

    /** Returns the time so far, 0 on a system that does not say, or {@link #UNKNOWN}. */
    public long nanos() {
        if (scheduler == null) {
            return 0;
        }
        try {
            scheduler.seek(0);
            return secondNumber(scheduler.read(line));
        } catch (IOException unreadable) {
            return UNKNOWN;
        }
    }

    /** Parses in place, since making a string would allocate in every frame. */
    private long secondNumber(int length) {
        long number = 0;
        for (int at = 0, spaces = 0; at < length && spaces < 2; at++) {
            if (line[at] == ' ') {
                spaces++;
            } else if (spaces == 1) {
                number = 10 * number + (line[at] - '0');
            }
        }
        return number;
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

    /** Not a channel, which an interrupt of the game's thread would close. */
    private static @Nullable RandomAccessFile openScheduler() {
        try {
            return new RandomAccessFile(SCHEDULER_STATISTICS, "r");
        } catch (IOException notLinux) {
            return null;
        }
    }
}
