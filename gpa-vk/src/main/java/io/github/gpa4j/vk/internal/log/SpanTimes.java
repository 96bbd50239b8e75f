package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import io.github.gpa4j.vk.internal.calls.VkGpu;

/**
 * Turns a run's timestamps into the times of its spans and boundaries. Reused.
 *
 * <p>Not every boundary has a timestamp: one that lies between command buffers, or where a subpass takes no command,
 * has none. No work runs there, so the time between the neighbouring timestamps goes to the outermost of the spans
 * between them, and the other samples begin with their first work and end with their last.
 */
final class SpanTimes {
    /** Clocks drift by up to a ten-thousandth, so this keeps the timelines within some tens of microseconds. */
    private static final long CALIBRATION_INTERVAL_NANOS = 250_000_000;

    private final VkGpu gpu;
    private final VkCalls calls;
    private long calibratedTicks = VkCalls.NO_TICKS;
    private long calibratedNanos;

    private Readings readings;
    private int[] depths;
    private QueueFamily family;
    private boolean firstOfBuffer;
    private boolean any;
    private long lastTicks;
    private long latestTicks;
    private int lastSpan;
    private int nextBoundary;

    @SuppressWarnings("NullAway.Init")
    SpanTimes(VkGpu gpu, VkCalls calls) {
        this.gpu = gpu;
        this.calls = calls;
    }

    void start(Readings into, int[] depthOfSpan, boolean deviceUsable) {
        readings = into;
        depths = depthOfSpan;
        any = false;
        nextBoundary = 0;
        if (deviceUsable
                && gpu.calibrated()
                && (calibratedTicks == VkCalls.NO_TICKS
                        || System.nanoTime() - calibratedNanos > CALIBRATION_INTERVAL_NANOS)) {
            calibratedTicks = calls.ticksNow();
            calibratedNanos = System.nanoTime();
        }
    }

    void nextBuffer(QueueFamily on) {
        family = on;
        firstOfBuffer = true;
    }

    /** Takes the next timestamp, which lies between two spans if it is a boundary's, and else inside one. */
    void stamp(long ticks, int spanBefore, int spanAfter) {
        if (any) {
            int outermost = outermost(lastSpan, spanBefore);
            // Buffers on two queues overlap, which is no fault of the clock's.
            long elapsed = firstOfBuffer
                    ? Math.max(0, family.ticksBetween(latestTicks, ticks))
                    : family.ticksBetween(lastTicks, ticks);
            readings.duration(outermost, nanos(elapsed));
            placeBoundariesUpTo(outermost, lastTicks);
        }
        placeBoundariesUpTo(spanAfter, ticks);
        latestTicks = !any || family.ticksBetween(latestTicks, ticks) > 0 ? ticks : latestTicks;
        lastTicks = ticks;
        lastSpan = spanAfter;
        firstOfBuffer = false;
        any = true;
    }

    void finish(int boundaries) {
        if (any) {
            placeBoundariesUpTo(boundaries - 1, latestTicks);
        }
    }

    private int outermost(int first, int last) {
        int outermost = first;
        for (int span = first + 1; outermost >= 0 && span <= last; span++) {
            outermost = depths[span] < depths[outermost] ? span : outermost;
        }
        return outermost;
    }

    /** Without a calibrated clock nothing is placed, since a guess would show waiting that is not there. */
    private void placeBoundariesUpTo(int last, long ticks) {
        for (; nextBoundary <= last && calibratedTicks != VkCalls.NO_TICKS; nextBoundary++) {
            readings.timestamp(nextBoundary, calibratedNanos + nanos(gpu.main().ticksBetween(calibratedTicks, ticks)));
        }
    }

    private long nanos(long ticks) {
        return (long) Math.rint((double) ticks * gpu.nanosPerTick());
    }
}
