package io.github.gpa4j.internal.shared.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** The distribution of each {@link FrameFigure} over some frames, and the verdict that follows from them. */
public final class FrameTimes {
    private final List<Distribution> distributions;

    /** Starts with no frames. */
    public FrameTimes(Supplier<Distribution> newDistribution) {
        distributions = Arrays.stream(FrameFigure.values())
                .map(figure -> newDistribution.get())
                .toList();
    }

    /** Returns a figure's distribution, to read or to add to. */
    public Distribution of(FrameFigure figure) {
        return distributions.get(figure.ordinal());
    }

    /** Returns what limits the frame rate, judged by the medians. */
    public Verdict verdict() {
        return Verdict.of(
                of(FrameFigure.DURATION), of(FrameFigure.GPU_TIME), of(FrameFigure.GPU_WORK), of(FrameFigure.CPU_TIME));
    }
}
