package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Frame;
import java.util.Arrays;

/**
 * Works out how much of each sample's GPU time was waiting. Reused from frame to frame, and allocates only to grow.
 *
 * <p>Every boundary has a time at which it was issued and a time at which it ran. Once the boundary that ends a span
 * has been issued, the GPU has all of that span's commands, so what it takes from then on is work. Before that it can
 * go no faster than the render thread, and that part counts as waiting. A GPU that is behind never waits by this rule,
 * and one that runs each boundary as it comes does little else.
 *
 * <p>Work that the GPU does while it keeps up with the thread cannot be seen in the timestamps, so waiting is an upper
 * bound.
 */
public final class Waiting {
    private double[] own = new double[16];
    private double[] inclusive = new double[16];
    private double total = Double.NaN;

    private int[] openIntervals = new int[16];
    private int depth;
    private long lastRan;

    /** Turns to a frame, forgetting the last. */
    public Waiting measure(Frame frame) {
        int samples = frame.sampleCount();
        if (samples > own.length) {
            own = new double[2 * samples];
            inclusive = new double[2 * samples];
        }
        // A sample stays unknown until one of its intervals turns up.
        Arrays.fill(own, 0, samples, Double.NaN);
        for (int interval = 0; interval < frame.intervalCount(); interval++) {
            own[frame.intervalSample(interval)] = 0;
        }
        for (int interval = 0; interval < frame.intervalCount(); interval++) {
            endIntervalsInside(frame, frame.parent(frame.intervalSample(interval)));
            passBoundary(frame, frame.cpuStart(interval), frame.gpuStart(interval));
            if (depth == openIntervals.length) {
                openIntervals = Arrays.copyOf(openIntervals, 2 * depth);
            }
            openIntervals[depth++] = interval;
        }
        endIntervalsInside(frame, -1);
        addChildrenToParents(frame);
        return this;
    }

    /** Returns the nanoseconds of waiting in the outermost samples together, or NaN if any is unknown. */
    public double ofFrame() {
        return total;
    }

    /** Returns the nanoseconds of waiting in a sample and its children, or NaN if its boundaries have no GPU times. */
    public double of(int sample) {
        return inclusive[sample];
    }

    /** Returns {@link #of} without the children. */
    public double ofSelf(int sample) {
        return own[sample];
    }

    private void endIntervalsInside(Frame frame, int sample) {
        while (depth > 0 && frame.intervalSample(openIntervals[depth - 1]) != sample) {
            int interval = openIntervals[depth - 1];
            passBoundary(frame, frame.cpuEnd(interval), frame.gpuEnd(interval));
            depth--;
        }
    }

    /** Gives the span that a boundary ends to the innermost open sample. */
    private void passBoundary(Frame frame, long issued, long ran) {
        if (depth > 0) {
            boolean known = lastRan != Frame.NO_TIME && ran != Frame.NO_TIME;
            double waited = known ? (double) Math.max(0, Math.min(issued - lastRan, ran - lastRan)) : Double.NaN;
            own[frame.intervalSample(openIntervals[depth - 1])] += waited;
        }
        lastRan = ran;
    }

    private void addChildrenToParents(Frame frame) {
        int samples = frame.sampleCount();
        System.arraycopy(own, 0, inclusive, 0, samples);
        total = samples == 0 ? Double.NaN : 0;
        for (int sample = samples - 1; sample >= 0; sample--) {
            int parent = frame.parent(sample);
            if (parent < 0) {
                total += inclusive[sample];
            } else {
                inclusive[parent] += inclusive[sample];
            }
        }
    }
}
