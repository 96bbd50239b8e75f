package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.Waiting;
import io.github.gpa4j.report.internal.model.Swap;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** The times of a run's frames: their statistics, their shape over time, and the slowest of them. */
public final class FrameSeries {
    private static final int MAX_SLOWEST = 200;

    private final Distribution frameTime = new Distribution();
    private final Distribution gpuTime = new Distribution();
    private final Distribution gpuWork = new Distribution();
    private final Waiting waiting = new Waiting();
    private final Distribution cpuTime = new Distribution();
    private final DownsampledSeries<Point> shape = new DownsampledSeries<>(List.of(
            point -> point.disturbed() ? Double.NaN : (double) point.durationNanos(),
            point -> point.disturbed() ? Double.NaN : (double) -point.durationNanos(),
            point -> point.disturbed() ? (double) point.durationNanos() : Double.NaN,
            Point::gpuNanos));
    private final PriorityQueue<Point> slowest = new PriorityQueue<>(Point.SLOWEST_FIRST.reversed());
    private long count;
    private long absent;
    private long lastIndex;

    void add(Capture frame) {
        Capture.Timing timing = frame.timing();
        double gpuNanos = frame.trustedGpuNanos();
        gpuTime.add(gpuNanos);
        gpuWork.add(gpuNanos - waiting.measure(frame.asFrame(Platform.UNKNOWN)).ofFrame());
        cpuTime.add(timing.disturbed() ? Double.NaN : frame.cpuNanos());
        add(new Point(
                count,
                timing.index(),
                timing.startNanos(),
                timing.durationNanos(),
                gpuNanos,
                timing.intrusive(),
                frame.weight()));
    }

    void add(Swap swap) {
        add(new Point(count, swap.index(), swap.startNanos(), swap.durationNanos(), Double.NaN, false, 0));
    }

    private void add(Point point) {
        absent += count == 0 ? 0 : Math.max(0, point.index() - lastIndex - 1);
        lastIndex = point.index();
        count++;
        frameTime.add(point.disturbed() ? Double.NaN : (double) point.durationNanos());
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

    /** Returns how many frame numbers between the first and the last were skipped. */
    public long absent() {
        return absent;
    }

    /** Returns the durations of the frames that read no hardware counters. */
    public Distribution frameTime() {
        return frameTime;
    }

    /** Returns the GPU's time in the outermost samples. */
    public Distribution gpuTime() {
        return gpuTime;
    }

    /** Returns {@link #gpuTime} without the waiting. */
    public Distribution gpuWork() {
        return gpuWork;
    }

    /** Returns the render thread's time in the outermost samples. */
    public Distribution cpuTime() {
        return cpuTime;
    }

    /** Returns the slowest frames, slowest first. */
    public List<Point> slowest() {
        return slowest.stream().sorted(Point.SLOWEST_FIRST).toList();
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
     * @param index its number in the game
     * @param startNanos when it began
     * @param durationNanos how long it took
     * @param gpuNanos its GPU time, or NaN if that is missing or suspect
     * @param disturbed whether reading hardware counters slowed it
     * @param weight the {@link Capture#weight} of its samples
     */
    public record Point(
            long ordinal,
            long index,
            long startNanos,
            long durationNanos,
            double gpuNanos,
            boolean disturbed,
            long weight) {
        /** Undisturbed frames come first, and among equals the earlier. */
        public static final Comparator<Point> SLOWEST_FIRST = Comparator.comparing(Point::disturbed)
                .thenComparingDouble(point -> -point.cost())
                .thenComparingLong(Point::ordinal);

        private double cost() {
            return gpuNanos > (double) durationNanos ? gpuNanos : (double) durationNanos;
        }
    }
}
