package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.FrameStatistics.Limit;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Waiting;
import io.github.gpa4j.internal.shared.table.Cell;

/**
 * What limits the frame rate, judged by a typical frame. Each figure is a median in nanoseconds, or NaN if unknown.
 *
 * @param frameNanos the frame's duration
 * @param gpuNanos the GPU time of its outermost samples, waiting included
 * @param workNanos that time without the {@link Waiting}
 * @param sampledNanos the render thread's time in those samples, whatever it did there
 * @param busyNanos the time in which that thread was neither asleep nor in the swap, which only the agent knows
 * @param estimated whether any of these rests on an estimate
 */
public record Verdict(
        double frameNanos,
        double gpuNanos,
        double workNanos,
        double sampledNanos,
        double busyNanos,
        boolean estimated) {
    /** The share of the frame from which a processor is taken to set its length. */
    private static final double BUSY = 0.8;

    /** The share that the GPU must reach to be blamed when the render thread is busy as well. */
    private static final double SATURATED = 0.9;

    /** The share that the GPU must reach to be blamed when it spends the rest of the frame waiting for the thread. */
    private static final double DOMINANT = 0.6;

    /** In timestamps, a thread that is blocked until the GPU has finished looks just like one that computes. */
    private static final String BLOCKED_THREAD = " That includes any sleep in them. If a sample holds both draws and a"
            + " glFinish or read-back, the GPU may be the limit: end the sample before that call.";

    /** Judges by the figures of many frames. A frame's suspect times must have been left out. */
    public static Verdict of(Distribution frame, Distribution gpu, Distribution work, Distribution sampled) {
        return new Verdict(frame.median(), gpu.median(), work.median(), sampled.median(), Double.NaN, gpu.estimated());
    }

    /** Returns the verdict given how long the render thread is busy in a frame, or NaN. */
    public Verdict withBusyNanos(double nanos) {
        return new Verdict(frameNanos, gpuNanos, workNanos, sampledNanos, nanos, estimated);
    }

    /** Returns the answer. */
    public Kind kind() {
        return kindOf(frameNanos, gpuNanos, workNanos, sampledNanos, busyNanos);
    }

    static Kind kindOf(double frameNanos, double gpuNanos, double workNanos, double sampledNanos, double busyNanos) {
        if (!(frameNanos > 0) || Double.isNaN(gpuNanos) || Double.isNaN(sampledNanos)) {
            return Kind.NO_TIMES;
        }
        double work = leastWork(gpuNanos, workNanos, sampledNanos) / frameNanos;
        double gpu = gpuNanos / frameNanos;
        double cpu = (Double.isNaN(busyNanos) ? sampledNanos : busyNanos) / frameNanos;
        // A thread that waits inside the driver for a saturated GPU can look busy too, so the GPU is asked first.
        if (work >= (cpu >= BUSY ? SATURATED : BUSY)) {
            return Kind.GPU;
        }
        if (Double.isNaN(workNanos) && gpu >= (cpu >= BUSY ? SATURATED : BUSY)) {
            return work >= DOMINANT ? Kind.GPU : Kind.NO_TIMESTAMPS;
        }
        if (cpu >= BUSY) {
            return Kind.CPU;
        }
        // The GPU works or waits for a busy thread all through the frame, so nothing goes to vsync or a cap.
        if (Math.min(gpu, work + cpu) >= BUSY) {
            return work >= DOMINANT ? Kind.GPU : Kind.MIXED;
        }
        return Kind.NEITHER;
    }

    /** Returns the answer as the public API gives it. */
    public Limit limit() {
        return switch (kind()) {
            case GPU -> Limit.GPU;
            case CPU -> Limit.CPU;
            case NEITHER -> Limit.NEITHER;
            case MIXED, NO_TIMESTAMPS, NO_TIMES -> Limit.UNKNOWN;
        };
    }

    /** Returns how far to trust the answer: {@code MISSING} if there is none. */
    public Value.Status status() {
        if (limit() == Limit.UNKNOWN) {
            return Value.Status.MISSING;
        }
        return estimated ? Value.Status.ESTIMATED : Value.Status.MEASURED;
    }

    /** Returns the part of {@link #gpuNanos} that was waiting, or NaN. */
    public double waitingNanos() {
        return Math.max(0, gpuNanos - workNanos);
    }

    /** Returns the render thread's share of the frame, by the best figure that there is. */
    public double cpuNanos() {
        return Double.isNaN(busyNanos) ? sampledNanos : busyNanos;
    }

    /** Returns the answer in words, with its figures. */
    public String sentence() {
        return switch (kind()) {
            case GPU -> kind().headline() + evidence();
            case CPU -> kind().headline() + evidence() + (Double.isNaN(busyNanos) ? BLOCKED_THREAD : "");
            case NEITHER -> kind().headline() + evidence() + rest();
            case MIXED ->
                kind().headline() + evidence()
                        + " The two may overlap or take turns. Give the draws and the Java work samples of their own.";
            case NO_TIMESTAMPS ->
                kind().headline() + evidence()
                        + " Without timestamps, the GPU's work cannot be told from its waiting. If a smaller window"
                        + " shortens the frame, the GPU is the limit.";
            case NO_TIMES -> "No frame has an undisturbed GPU time, so the limit is unknown.";
        };
    }

    /** The GPU cannot have waited for longer than the thread was in the samples, which bounds an unknown figure. */
    private static double leastWork(double gpuNanos, double workNanos, double sampledNanos) {
        return Double.isNaN(workNanos) ? Math.max(0, gpuNanos - sampledNanos) : workNanos;
    }

    private String evidence() {
        String gpu = Double.isNaN(workNanos)
                ? "the samples take " + gpuTime(gpuNanos) + " on the GPU"
                : "the GPU works for " + gpuTime(workNanos);
        String cpu = Double.isNaN(busyNanos)
                ? "spends " + Unit.NANOSECONDS.format(sampledNanos) + " in samples"
                : "is busy for " + Unit.NANOSECONDS.format(busyNanos);
        return (estimated ? " (from estimated times)" : "") + ": of a " + Unit.NANOSECONDS.format(frameNanos)
                + " frame, " + gpu + " and the render thread " + cpu + ".";
    }

    private String rest() {
        String rest = Double.isNaN(busyNanos)
                ? " The rest goes to vsync, a frame cap, or work that has no sample."
                : " The rest goes to the swap and vsync, a frame cap, or another call that blocks the thread.";
        boolean fillFrameInTurn = leastWork(gpuNanos, workNanos, sampledNanos) + cpuNanos() >= BUSY * frameNanos;
        return fillFrameInTurn ? rest + " If vsync and caps are off, the two take turns, and both count." : rest;
    }

    private String gpuTime(double nanos) {
        return Cell.statistic(Unit.NANOSECONDS, nanos, estimated).format();
    }

    /** The answers, and the reasons for having none. */
    public enum Kind {
        /** The GPU works for most of the frame. */
        GPU("Limited by the GPU"),
        /** The render thread is busy for nearly the whole frame, and the GPU is not. */
        CPU("Limited by the CPU"),
        /** Both have time to spare. */
        NEITHER("Limited by neither"),
        /** Cannot tell: the two fill the frame together, and the samples do not show how far they overlap. */
        MIXED("Cannot tell what limits the frame"),
        /** Cannot tell: the GPU time fills the frame, but the driver does not say when the boundaries ran. */
        NO_TIMESTAMPS("Cannot tell what limits the frame"),
        /** Cannot tell: every frame's times are missing or suspect. */
        NO_TIMES("The limit is unknown");

        private final String headline;

        Kind(String headline) {
            this.headline = headline;
        }

        /** Returns the answer in a few words, with no figures. */
        public String headline() {
            return headline;
        }
    }
}
