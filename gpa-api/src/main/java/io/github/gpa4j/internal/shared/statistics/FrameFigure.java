package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.internal.shared.capture.Waiting;

/**
 * A time in nanoseconds that every frame has, whichever counters are on. {@link FigureReader} works it out, and the
 * live statistics and the reports keep a distribution for each constant.
 */
public enum FrameFigure {
    /** The time from the end of the previous frame to the end of this one. */
    DURATION,
    /** The render thread's time in the top-level samples. */
    CPU_TIME,
    /** The GPU's time in the top-level samples. */
    GPU_TIME,
    /** That time without the {@link Waiting}. */
    GPU_WORK,
    /** The {@link Waiting} in that time. */
    GPU_WAITING
}
