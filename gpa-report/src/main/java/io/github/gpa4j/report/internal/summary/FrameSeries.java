package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.FigureReader;
import io.github.gpa4j.internal.shared.statistics.FrameFigure;
import io.github.gpa4j.internal.shared.statistics.FrameTimes;
import io.github.gpa4j.report.internal.model.Swap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * The frames of a run: the statistics of their times, their shape over time, and the slowest of them. Each counts once,
 * whether it came as a capture, as a swap of the agent's, or as both.
 */
public final class FrameSeries {
    private static final int MAX_SLOWEST = 200;

    private final FrameTimes times = new FrameTimes(Distribution::new);
    private final FigureReader figures = new FigureReader();
    private final UncapturedSwaps swaps = new UncapturedSwaps();
    private final DownsampledSeries<Point> shape;
    private final PriorityQueue<Point> slowest = new PriorityQueue<>(Point.SLOWEST_FIRST.reversed());
    private long count;
    private long captures;
    private long absent;
    private long lastIndex;

    FrameSeries(SummaryLimits limits) {
        shape = new DownsampledSeries<>(
                limits.points(),
                List.of(
                        point -> point.disturbed() ? Double.NaN : (double) point.durationNanos(),
                        point -> point.disturbed() ? Double.NaN : (double) -point.durationNanos(),
                        point -> point.disturbed() ? (double) point.durationNanos() : Double.NaN,
                        Point::gpuNanos));
    }

    void add(Capture frame) {
        Capture.Timing timing = frame.timing();
        swaps.beforeCapture(timing.index()).forEach(this::addUncaptured);
        long number = captures++;
        boolean counted = swaps.gaveUpOn(timing.index());
        figures.read(frame.asFrame(Platform.UNKNOWN));
        for (FrameFigure figure : FrameFigure.values()) {
            if (!counted || figure != FrameFigure.DURATION) {
                times.of(figure).add(figures.value(figure), figures.status(figure));
            }
        }
        if (!counted) {
            add(new Point(
                    count,
                    number,
                    timing.index(),
                    timing.startNanos(),
                    timing.durationNanos(),
                    frame.trustedGpuNanos(),
                    timing.intrusive(),
                    frame.weight()));
        }
    }

    void add(Swap swap) {
        swaps.afterSwap(swap).forEach(this::addUncaptured);
    }

    /** Adds the swaps whose captures have not come. Call it before reading any figure. */
    void finish() {
        swaps.atEnd().forEach(this::addUncaptured);
    }

    private void addUncaptured(Swap swap) {
        Value.Status status = swap.disturbed() ? Value.Status.SUSPECT : Value.Status.MEASURED;
        frameTime().add((double) swap.durationNanos(), status);
        add(new Point(
                count,
                Point.NO_CAPTURE,
                swap.index(),
                swap.startNanos(),
                swap.durationNanos(),
                Double.NaN,
                swap.disturbed(),
                0));
    }

    private void add(Point point) {
        absent += count == 0 ? 0 : Math.max(0, point.index() - lastIndex - 1);
        lastIndex = point.index();
        count++;
        shape.add(point);
        slowest.add(point);
        if (slowest.size() > MAX_SLOWEST) {
            slowest.remove();
        }
    }

    /** Returns how many frames there are. */
    public long count() {
        return count;
    }

    /** Returns how many of them came from the frame profiler. */
    long captures() {
        return captures;
    }

    /** Returns how many frame numbers between the first and the last were skipped. */
    public long absent() {
        return absent;
    }

    /** Returns the distribution of each figure. Only the duration covers the frames that have no capture. */
    public FrameTimes times() {
        return times;
    }

    /** Returns the durations of the frames that measuring did not slow. */
    public Distribution frameTime() {
        return times.of(FrameFigure.DURATION);
    }

    /** Returns the GPU's time in the top-level samples. */
    public Distribution gpuTime() {
        return times.of(FrameFigure.GPU_TIME);
    }

    /** Returns the render thread's time in the top-level samples. */
    public Distribution cpuTime() {
        return times.of(FrameFigure.CPU_TIME);
    }

    /** Returns the slowest frames, slowest first. */
    public List<Point> slowest() {
        return slowest.stream().sorted(Point.SLOWEST_FIRST).toList();
    }

    /** Returns the one of the {@link #points} that is nearest to the median. Where any has samples, it has. */
    public Optional<Point> typical() {
        double median = frameTime().median();
        return points().stream()
                .min(Comparator.<Point, Boolean>comparing(point -> point.capture() == Point.NO_CAPTURE)
                        .thenComparing(Point::disturbed)
                        .thenComparingDouble(point -> Math.abs((double) point.durationNanos() - median)));
    }

    /** Returns every frame of a short run; of a long one, the slowest and each stretch's extremes. In order. */
    public List<Point> points() {
        return Stream.concat(shape.items().stream(), slowest.stream())
                .distinct()
                .sorted(Comparator.comparingLong(Point::ordinal))
                .toList();
    }

    /**
     * One frame.
     *
     * @param ordinal how many frames the recording holds before it
     * @param capture how many captured frames the recording holds before its capture, or {@link #NO_CAPTURE}
     * @param index its number in the game
     * @param startNanos when it began
     * @param durationNanos how long it took
     * @param gpuNanos its GPU time, or NaN if that is missing or suspect
     * @param disturbed whether start-up or measuring slowed it
     * @param weight the {@link Capture#weight} of its samples
     */
    public record Point(
            long ordinal,
            long capture,
            long index,
            long startNanos,
            long durationNanos,
            double gpuNanos,
            boolean disturbed,
            long weight) {
        /** Marks a frame that is known only from its swap. */
        public static final long NO_CAPTURE = -1;

        /** Undisturbed frames come first, and among equals the earlier. */
        public static final Comparator<Point> SLOWEST_FIRST = Comparator.comparing(Point::disturbed)
                .thenComparingDouble(point -> -point.cost())
                .thenComparingLong(Point::ordinal);

        private double cost() {
            return gpuNanos > (double) durationNanos ? gpuNanos : (double) durationNanos;
        }
    }
}
