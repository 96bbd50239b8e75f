package io.github.gpa4j.agent.internal.activity;

import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import org.jspecify.annotations.Nullable;

/**
 * A function of a graphics API that can stall a frame. Only the render thread uses it.
 *
 * <p>Taking a stack at each call would cost too much, so its time goes to the place of the latest stack. One is taken
 * after every so much time in the function, which finds each caller in proportion to its cost, and at once in a frame
 * where the function takes far longer than usual.
 */
public final class TimedFunction {
    /** Less time than this in a frame is not recorded. */
    private static final long MIN_NANOS = 100_000;

    /** The gap between stacks doubles up to this much time in the function. */
    private static final long MAX_GAP_NANOS = 50_000_000;

    private static final long UNUSUAL_NANOS = 1_000_000;
    private static final int UNUSUAL_FACTOR = 3;

    /** Roughly how many frames make up {@link #usualNanos}. */
    private static final int SMOOTHING = 8;

    final ActivityKind kind;
    final String name;

    private @Nullable Throwable stack;
    private long gapNanos = MIN_NANOS;
    private long nanosSinceStack;
    private long usualNanos;
    private long frameNanos;
    private long frameBytes;
    private boolean calledInFrame;

    /** The bytes of the frame before, or -1 if it made no call. */
    private long bytesBefore = -1;

    // What has not been given to a place yet.
    private long calls;
    private long nanos;
    private long bytes;

    TimedFunction(ActivityKind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    void called(long callNanos, long callBytes, LoggedFrame frame) {
        calledInFrame = true;
        calls++;
        nanos += callNanos;
        bytes += callBytes;
        frameNanos += callNanos;
        frameBytes += callBytes;
        nanosSinceStack += callNanos;
        boolean unusual = nanos >= UNUSUAL_NANOS && frameNanos >= UNUSUAL_FACTOR * usualNanos;
        if (nanos >= MIN_NANOS && (unusual || nanosSinceStack >= gapNanos) && frame.hasRoomForStack()) {
            // Only the frames are noted here. Making text of them is left to the sampler's thread.
            stack = new Throwable();
            nanosSinceStack = 0;
            gapNanos = Math.min(2 * gapNanos, MAX_GAP_NANOS);
            handOver(frame);
        }
    }

    void endFrame(LoggedFrame frame) {
        if (nanos >= MIN_NANOS) {
            handOver(frame);
        }
        usualNanos += (frameNanos - usualNanos) / SMOOTHING;
        bytesBefore = calledInFrame ? frameBytes : -1;
        calledInFrame = false;
        frameNanos = 0;
        frameBytes = 0;
        forgetCalls();
    }

    private void handOver(LoggedFrame frame) {
        frame.add(kind, name, stack, calls, nanos, bytes, bytesBefore >= 0 && 2 * bytesBefore >= frameBytes);
        forgetCalls();
    }

    private void forgetCalls() {
        calls = 0;
        nanos = 0;
        bytes = 0;
    }
}
