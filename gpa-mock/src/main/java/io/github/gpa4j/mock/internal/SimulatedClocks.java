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
    private Submission submission = Submission.NEVER_WAITS;
    private Batch batch = Batch.SUBMITTED;
    private long previousFrameDone;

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
        reachCommand(true);
        gpu += nanos;
    }

    /** Moves the CPU on. */
    public void workOnCpu(long nanos) {
        cpu += nanos;
    }

    /** Sets when later commands reach the GPU. */
    public void submission(Submission when) {
        submit();
        submission = when;
    }

    /** Ends a frame. Like a real driver, one whose GPU can wait lets the CPU get one frame ahead. */
    public void swap() {
        submit();
        cpu = Math.max(cpu, submission == Submission.NEVER_WAITS ? gpu : previousFrameDone);
        previousFrameDone = gpu;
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

    /** Sets the timer ahead. */
    public void jump(long nanos) {
        timerOffset += nanos;
    }

    void drift(double partsPerMillion) {
        long before = ticks(gpu);
        drift = partsPerMillion / 1e6;
        timerOffset += before - ticks(gpu);
    }

    void waitForGpu() {
        submit();
        cpu = Math.max(cpu, gpu);
    }

    /** Brings the GPU to a command that is issued now, and returns the batch that the command is in. */
    Batch reachCommand(boolean insideSample) {
        if (submission == Submission.AT_SWAP) {
            batch = batch.submitted ? new Batch(gpu) : batch;
        } else if (submission == Submission.EAGER || !insideSample) {
            gpu = Math.max(cpu, gpu);
        }
        return batch;
    }

    /** Hands over the commands that were held back, which cannot start before now. */
    void submit() {
        if (!batch.submitted) {
            batch.delay = Math.max(0, cpu - batch.earliestStart);
            batch.submitted = true;
            gpu += batch.delay;
        }
        batch = Batch.SUBMITTED;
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

    /** When commands reach the GPU. */
    public enum Submission {
        /** So that the GPU never waits inside a sample, whose time is then just what was scripted. */
        NEVER_WAITS,
        /** Each as it is issued. */
        EAGER,
        /** Together, at the swap or when someone asks for their results. */
        AT_SWAP
    }

    /** Commands that are submitted together. They are timed as if they began at once, and put off when submitted. */
    static final class Batch {
        /** Stands for the batch of a command that was not held back. */
        private static final Batch SUBMITTED = new Batch();

        private final long earliestStart;
        private boolean submitted;
        private long delay;

        private Batch() {
            earliestStart = 0;
            submitted = true;
        }

        private Batch(long earliestStart) {
            this.earliestStart = earliestStart;
        }

        boolean submitted() {
            return submitted;
        }

        long delay() {
            return delay;
        }
    }
}
