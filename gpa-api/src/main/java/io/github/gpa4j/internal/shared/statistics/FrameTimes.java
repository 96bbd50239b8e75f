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

    /** Starts again with no frames. */
    public void clear() {
        for (int figure = 0; figure < distributions.size(); figure++) {
            distributions.get(figure).clear();
        }
    }

    /** Returns the kind of {@link #verdict}, given the render thread's busy time or NaN, without allocating. */
    public Verdict.Kind verdictKind(double busyNanos) {
        return Verdict.kindOf(
                of(FrameFigure.DURATION).median(),
                of(FrameFigure.GPU_TIME).median(),
                of(FrameFigure.GPU_WORK).median(),
                of(FrameFigure.CPU_TIME).median(),
                busyNanos);
    }

    /** Returns what limits the frame rate, judged by the medians. */
    public Verdict verdict() {
        return Verdict.of(
                of(FrameFigure.DURATION), of(FrameFigure.GPU_TIME), of(FrameFigure.GPU_WORK), of(FrameFigure.CPU_TIME));
    }
}
