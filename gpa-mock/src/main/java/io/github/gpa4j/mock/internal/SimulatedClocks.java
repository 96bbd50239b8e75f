package io.github.gpa4j.mock.internal;

import java.time.Duration;

/** The simulated clocks, and when results arrive. The CPU and the GPU each stand at some point of one true time. */
public final class SimulatedClocks {
    /** The least that OpenGL allows a timer that has any bits. */
    private static final int MIN_BITS = 30;

    private static final long START_NANOS = 1_000_000_000L;
    private static final Duration MAX_DURATION = Duration.ofDays(365);

    private long cpu = START_NANOS;
    private long gpu = START_NANOS;
    // Far from zero, so that mixing up the two clocks shows, and so that a reset is a jump back.
    private long timerOffset = 1_000_000_000_000L;
    private double drift;
    private int bits = Long.SIZE;
    private int latency;
    private long swaps;
    private long runsEnded;
    private long runsFinished;

    SimulatedClocks() {}

    /** Returns a time that a user gave, in nanoseconds. */
    public static long nanos(Duration time) {
        if (time.isNegative() || time.compareTo(MAX_DURATION) > 0) {
            throw new IllegalArgumentException("The time is " + time + "; give one from zero to a year.");
        }
        return time.toNanos();
    }

    /** Moves the GPU on. */
    public void workOnGpu(long nanos) {
        gpu += nanos;
    }

    /** Moves the CPU on. */
    public void workOnCpu(long nanos) {
        cpu += nanos;
    }

    /** Ends a frame, for which the CPU waits. */
    public void swap() {
        waitForGpu();
        swaps++;
    }

    /** Waits for the GPU, so that every run that has ended has arrived. */
    public void finish() {
        waitForGpu();
        runsFinished = runsEnded;
    }

    /** Sets how many swaps the results of later runs take. */
    public void latency(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("The latency is " + frames + "; give 0 or more frames.");
        }
        latency = frames;
    }

    /** Narrows the timer, and sets it so long before its wrap. */
    public void wrap(int width, long afterNanos) {
        if (width < MIN_BITS || width >= Long.SIZE) {
            throw new IllegalArgumentException("The timer has " + width + " bits; give " + MIN_BITS + " to 63.");
        }
        if (afterNanos >>> width != 0) {
            throw new IllegalArgumentException("A timer of " + width + " bits wraps sooner than that. Give more bits.");
        }
        bits = width;
        timerOffset = -ticks(gpu) - afterNanos;
    }

    /** Sets the timer to zero. */
    public void reset() {
        timerOffset = -ticks(gpu);
    }

    void drift(double partsPerMillion) {
        long before = ticks(gpu);
        drift = partsPerMillion / 1e6;
        timerOffset += before - ticks(gpu);
    }

    void waitForGpu() {
        cpu = Math.max(cpu, gpu);
    }

    /** Lets an idle GPU reach the present. Inside a sample it never idles, so that its time is what was scripted. */
    void idle() {
        gpu = Math.max(cpu, gpu);
    }

    long cpuNanos() {
        return cpu;
    }

    int bits() {
        return bits;
    }

    /** Returns how far the GPU has got, in true time. */
    long gpuProgress() {
        return gpu;
    }

    /** Returns what the GPU's timer shows at a point of true time. */
    long timerAt(long nanos) {
        return (ticks(nanos) + timerOffset) & (-1L >>> (Long.SIZE - bits));
    }

    /** Numbers a run that has just ended. */
    long endRun() {
        return ++runsEnded;
    }

    /** Returns the swap that brings the results of a run that ends now. */
    long dueSwap() {
        return swaps + latency;
    }

    boolean arrived(long run, long dueSwap) {
        return swaps >= dueSwap || run <= runsFinished;
    }

    private long ticks(long nanos) {
        return nanos + (long) (nanos * drift);
    }
}
