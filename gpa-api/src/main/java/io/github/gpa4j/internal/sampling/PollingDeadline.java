package io.github.gpa4j.internal.sampling;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Paces a loop that polls until a timeout. It goes by real time, whatever clock the device simulates. */
public final class PollingDeadline {
    private static final long MIN_SLEEP_NANOS = 20_000;
    private static final long MAX_SLEEP_NANOS = 1_000_000;

    private final long start = System.nanoTime();
    private final long timeoutNanos;
    private long nap = MIN_SLEEP_NANOS;

    /** Starts the timeout. */
    public PollingDeadline(Duration timeout) {
        timeoutNanos = Math.max(0, TimeUnit.NANOSECONDS.convert(Objects.requireNonNull(timeout, "timeout")));
    }

    /** Sleeps a little, or returns false if the time is up or the thread was interrupted. */
    public boolean pause() {
        long left = timeoutNanos - (System.nanoTime() - start);
        if (left <= 0 || Thread.currentThread().isInterrupted()) {
            return false;
        }
        LockSupport.parkNanos(Math.min(nap, left));
        nap = Math.min(2 * nap, MAX_SLEEP_NANOS);
        return true;
    }
}
