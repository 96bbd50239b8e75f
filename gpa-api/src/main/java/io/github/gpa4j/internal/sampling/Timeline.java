package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Frame;

/** The timestamps of one run: their differences, despite a timer that wraps or jumps, and their place in CPU time. */
public final class Timeline {
    /** Stands for the duration of a span during which the timer was reset. */
    static final long BROKEN = -1;

    /** A wrap is believed if the span then took at most this much longer than we have been waiting for it. */
    private static final long WRAP_SLACK_NANOS = 1_000_000_000;

    /** Wide, so that only a faulty reading passes it, and never a slow timer or a simulated GPU that runs ahead. */
    private static final long WALL_CLOCK_SLACK_NANOS = 60_000_000_000L;

    private final int spareBits;
    private long[] stamps = new long[128];
    private boolean stamped;
    private boolean placed;
    private long firstStamp;
    private long firstOnCpu;

    Timeline(int timestampBits) {
        spareBits = timestampBits <= 0 ? 0 : Math.max(0, Long.SIZE - timestampBits);
    }

    /** Returns when the GPU reached a boundary, on the CPU's clock, or {@link Frame#NO_TIME}. */
    public long gpuNanos(int boundary) {
        return placed ? firstOnCpu + forward(firstStamp, stamps[boundary]) : Frame.NO_TIME;
    }

    void reset(int boundaries) {
        if (boundaries > stamps.length) {
            stamps = new long[2 * boundaries];
        }
        stamped = false;
        placed = false;
    }

    void set(int boundary, long nanos) {
        stamps[boundary] = nanos;
        stamped = true;
    }

    boolean stamped() {
        return stamped;
    }

    /** Returns how long a span took, or {@link #BROKEN}. */
    long duration(int span, SpanLog log, long cpuNow) {
        long from = stamps[span];
        long to = stamps[span + 1];
        if (spareBits == 0) {
            return Math.max(to - from, BROKEN);
        }
        long duration = forward(from, to);
        boolean wrapped = Long.compareUnsigned(to << spareBits, from << spareBits) < 0;
        boolean tooLong = wrapped && duration > cpuNow - log.cpuNanos(span) + WRAP_SLACK_NANOS;
        boolean wholeTurn = log.cpuNanos(span + 1) - log.cpuNanos(span) > -1L >>> spareBits;
        return tooLong || wholeTurn ? BROKEN : duration;
    }

    /** Returns the time past which a reading is far longer than all that has passed since its run began. */
    static long longestPossible(SpanLog log, long cpuNow) {
        return 2 * (cpuNow - log.cpuNanos(0)) + WALL_CLOCK_SLACK_NANOS;
    }

    /** Puts an unbroken run on the CPU's clock, unless the timer has jumped ahead since the calibration. */
    void place(SpanLog log, ClockPair calibration, long cpuNow) {
        firstStamp = stamps[0];
        firstOnCpu = log.cpuNanos(0);
        if (calibration.gpuNanos() != Frame.NO_TIME) {
            long sinceCalibration = (firstStamp - calibration.gpuNanos()) << spareBits >> spareBits;
            // The GPU cannot reach a boundary before it is issued; it seems to when its clock was reset in between.
            firstOnCpu += Math.max(0, calibration.cpuNanos() - firstOnCpu + sinceCalibration);
        }
        placed = firstOnCpu - log.cpuNanos(0) <= longestPossible(log, cpuNow);
    }

    private long forward(long from, long to) {
        return (to - from) << spareBits >>> spareBits;
    }
}
