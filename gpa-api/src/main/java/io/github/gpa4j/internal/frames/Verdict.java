package io.github.gpa4j.internal.frames;

import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Unit;

/**
 * What limits the frame rate.
 *
 * @param limit the answer
 * @param sentence the answer in words, with its figures
 */
public record Verdict(FrameStatistics.Limit limit, String sentence) {
    private static final double SATURATED = 0.9;
    private static final double BUSY = 0.8;

    /**
     * Judges by a typical frame.
     *
     * @param frameNanos its duration
     * @param cpuNanos the render thread's time in its outermost samples
     * @param gpuNanos the GPU's time in them, or NaN
     */
    public static Verdict of(double frameNanos, double cpuNanos, double gpuNanos) {
        if (!(frameNanos > 0) || Double.isNaN(gpuNanos) || Double.isNaN(cpuNanos)) {
            return new Verdict(
                    FrameStatistics.Limit.UNKNOWN, "No frame has an undisturbed GPU time, so the limit is unknown.");
        }
        String figures = "of a " + Unit.NANOSECONDS.format(frameNanos) + " frame, the samples take "
                + Unit.NANOSECONDS.format(gpuNanos) + " on the GPU and " + Unit.NANOSECONDS.format(cpuNanos)
                + " on the CPU.";
        // A thread that waits inside the driver for a saturated GPU looks busy too, so the GPU is asked first.
        boolean cpuBusy = cpuNanos >= BUSY * frameNanos;
        if (gpuNanos >= (cpuBusy ? SATURATED : BUSY) * frameNanos) {
            return new Verdict(FrameStatistics.Limit.GPU, "Limited by the GPU: " + figures);
        }
        if (cpuBusy) {
            return new Verdict(FrameStatistics.Limit.CPU, "Limited by the CPU: " + figures);
        }
        return new Verdict(
                FrameStatistics.Limit.NEITHER,
                "Limited by neither: " + figures + " The rest goes to vsync, a frame cap, or work that has no sample.");
    }
}
