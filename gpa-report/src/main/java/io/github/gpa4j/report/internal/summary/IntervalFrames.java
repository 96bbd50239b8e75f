package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.model.Swap;
import java.util.function.Function;

/** The frames of the agent's latest interval. Thread-safe. */
public final class IntervalFrames implements FrameListener {
    private Summary summary = new Summary(SummaryLimits.INTERVAL);
    private long startNanos = System.nanoTime();

    /** Starts with an interval that begins now. */
    public IntervalFrames() {}

    /** Forgets the frames so far, and those that end before a time and are still on their way. */
    public synchronized void begin(long nanos) {
        summary = new Summary(SummaryLimits.INTERVAL);
        startNanos = nanos;
    }

    @Override
    public synchronized void frame(Capture frame) {
        if (frame.timing().startNanos() + frame.timing().durationNanos() - startNanos > 0) {
            summary.capture(frame);
        }
    }

    @Override
    public synchronized void swap(Swap swap) {
        if (swap.startNanos() + swap.durationNanos() - startNanos > 0) {
            summary.swap(swap);
        }
    }

    /** Returns the frames so far as text. */
    public synchronized String text(Function<Summary, String> layout) {
        return layout.apply(summary);
    }
}
