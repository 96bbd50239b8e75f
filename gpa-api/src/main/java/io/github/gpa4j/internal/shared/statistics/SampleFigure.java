package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.CapturedCounter;
import io.github.gpa4j.internal.shared.capture.Waiting;
import java.util.List;
import java.util.Optional;

/**
 * A time in nanoseconds that every sample has, whichever counters are on. {@link FigureReader} works it out. The live
 * statistics and the reports keep a distribution for each constant, and show it as they show a counter.
 */
public enum SampleFigure {
    /** The render thread's time in the sample. */
    CPU_TIME(
            "CPU time",
            "The time that the render thread spent between the sample's begin and end.",
            "It includes any wait inside the driver, and time when the thread was not running."),
    /** The part of the sample's GPU time that was {@link Waiting}. */
    GPU_WAITING(
            "GPU waiting",
            "The part of GPUTime in which the GPU had caught up with the render thread and waited for its commands.",
            "It is an upper bound: work that the GPU did while it kept up with the thread counts as waiting too.");

    @SuppressWarnings("ImmutableEnumChecker") // Counters are immutable.
    private final Counter counter;

    /** The name must have a space, so that no real counter can have it. */
    SampleFigure(String name, String summary, String caveat) {
        counter = new CapturedCounter(
                name, Unit.NANOSECONDS, "Timing", summary, "", caveat, "", List.of(), false, Optional.empty());
    }

    /** Returns the figures that tables show beside these counters. Waiting means little without {@code GPUTime}. */
    public static List<SampleFigure> shownWith(List<Counter> counters) {
        return FigureReader.gpuTimeAmong(counters) < 0 ? List.of(CPU_TIME) : List.of(values());
    }

    /** Returns the counter that stands for this figure in a {@link SampleTree} and in tables. */
    public Counter counter() {
        return counter;
    }
}
