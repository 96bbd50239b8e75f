package io.github.gpa4j.internal.shared.statistics;

/** The share of a typical frame in which the render thread is busy, as the agent measured it. */
public final class BusyShare {
    /** Windows moves a thread's clock in steps of 16 ms, so one frame's figure means little there. */
    private static final long STRETCH_NANOS = 100_000_000;

    private final Distribution shares;
    private double busyNanos;
    private double wallNanos;

    /** Keeps the shares in this distribution. */
    public BusyShare(Distribution shares) {
        this.shares = shares;
    }

    /** Adds a frame that measuring did not slow. */
    public void add(long frameBusyNanos, long frameNanos) {
        busyNanos += (double) frameBusyNanos;
        wallNanos += (double) frameNanos;
        if (wallNanos >= STRETCH_NANOS) {
            shares.add(Math.min(1, busyNanos / wallNanos));
            busyNanos = 0;
            wallNanos = 0;
        }
    }

    /** Returns a number from 0 to 1, or NaN if too little was measured. */
    public double median() {
        return shares.median();
    }
}
