package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.report.internal.model.Swap;

/** The share of a typical frame in which the render thread is busy, as the agent measured it. */
final class BusyShare {
    /** Windows moves a thread's clock in steps of 16 ms, so one frame's figure means little there. */
    private static final long STRETCH_NANOS = 100_000_000;

    private final Distribution shares = new Distribution();
    private double busyNanos;
    private double wallNanos;

    void add(Swap swap) {
        if (swap.busyNanos() < 0 || swap.disturbed()) {
            return;
        }
        busyNanos += (double) swap.busyNanos();
        wallNanos += (double) swap.durationNanos();
        if (wallNanos >= STRETCH_NANOS) {
            shares.add(Math.min(1, busyNanos / wallNanos));
            busyNanos = 0;
            wallNanos = 0;
        }
    }

    /** Returns a number from 0 to 1, or NaN if too little was measured. */
    double median() {
        return shares.median();
    }
}
