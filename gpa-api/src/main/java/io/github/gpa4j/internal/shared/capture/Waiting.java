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
    private int[] openSamples = new int[16];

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
        walkBoundaries(frame);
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

    /** Returns an array that starts with {@link #of} each sample. */
    public double[] ofEach() {
        return inclusive;
    }

    /** Returns {@link #of} without the children. */
    public double ofSelf(int sample) {
        return own[sample];
    }

    /** Goes through the boundaries in order, and gives the span that each ends to the innermost open sample. */
    private void walkBoundaries(Frame frame) {
        int intervals = frame.intervalCount();
        int depth = 0;
        long lastRan = Frame.NO_TIME;
        for (int next = 0; next <= intervals; next++) {
            int sample = next < intervals ? frame.intervalSample(next) : -1;
            int parent = sample < 0 ? -1 : frame.parent(sample);
            while (depth > 0 && openSamples[depth - 1] != parent) {
                int ended = openIntervals[--depth];
                long ran = frame.gpuEnd(ended);
                own[openSamples[depth]] += waited(lastRan, frame.cpuEnd(ended), ran);
                lastRan = ran;
            }
            if (sample >= 0) {
                long ran = frame.gpuStart(next);
                if (depth > 0) {
                    own[parent] += waited(lastRan, frame.cpuStart(next), ran);
                }
                lastRan = ran;
                open(depth++, next, sample);
            }
        }
    }

    private void open(int depth, int interval, int sample) {
        if (depth == openIntervals.length) {
            openIntervals = Arrays.copyOf(openIntervals, 2 * depth);
            openSamples = Arrays.copyOf(openSamples, 2 * depth);
        }
        openIntervals[depth] = interval;
        openSamples[depth] = sample;
    }

    /** Takes when a span began to run, and when its end was issued and ran. */
    private static double waited(long began, long issued, long ran) {
        boolean known = began != Frame.NO_TIME && ran != Frame.NO_TIME;
        return known ? (double) Math.max(0, Math.min(issued - began, ran - began)) : Double.NaN;
    }

    private void addChildrenToParents(Frame frame) {
        int samples = frame.sampleCount();
        System.arraycopy(own, 0, inclusive, 0, samples);
        double outermost = samples == 0 ? Double.NaN : 0;
        for (int sample = samples - 1; sample >= 0; sample--) {
            int parent = frame.parent(sample);
            if (parent < 0) {
                outermost += inclusive[sample];
            } else {
                inclusive[parent] += inclusive[sample];
            }
        }
        total = outermost;
    }
}
