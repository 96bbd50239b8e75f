package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How long a run is, which must be known before it can be cut into equal stretches.
 *
 * @param captures how many captures each label has; the frame profiler's have the empty label
 * @param swaps how many buffer swaps the agent saw
 * @param startNanos when the first frame began
 * @param nanos the time from then to the end of the last frame
 */
record RunLength(Map<String, Long> captures, long swaps, long startNanos, long nanos) {
    static RunLength of(Summary summary) {
        List<FrameSeries.Point> points = summary.frames().points();
        long start =
                points.stream().mapToLong(FrameSeries.Point::startNanos).min().orElse(0);
        long end = points.stream()
                .mapToLong(point -> point.startNanos() + point.durationNanos())
                .max()
                .orElse(0);
        return new RunLength(
                summary.trees().stream().collect(Collectors.toMap(SampleTree::label, SampleTree::captures)),
                summary.agent().calls().count() + summary.agent().calls().leftOut(),
                start,
                end - start);
    }

    long frames() {
        return Math.max(swaps, captures.getOrDefault("", 0L));
    }
}
