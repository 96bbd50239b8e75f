package io.github.gpa4j.report.internal.html;

import io.github.gpa4j.report.internal.summary.FrameSeries;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Chooses the frames whose samples go into the page, which must stay small however long the run was. */
final class KeptFrames {
    /** About 10 MB of page. */
    private static final long MAX_WEIGHT = 400_000;

    private final Map<Long, Long> ordinals = new HashMap<>();

    private KeptFrames() {}

    /**
     * Chooses all if they fit; else the typical one, the slowest, and others spread over the run. Returns each one's
     * ordinal by the number of its capture.
     */
    static Map<Long, Long> among(FrameSeries frames) {
        List<FrameSeries.Point> points = frames.points().stream()
                .filter(point -> point.capture() != FrameSeries.Point.NO_CAPTURE)
                .toList();
        KeptFrames kept = new KeptFrames();
        long weight = points.stream().mapToLong(FrameSeries.Point::weight).sum();
        if (weight <= MAX_WEIGHT) {
            kept.take(points, weight);
            return kept.ordinals;
        }
        List<FrameSeries.Point> slowest =
                points.stream().sorted(FrameSeries.Point.SLOWEST_FIRST).toList();
        kept.take(frames.typical().stream().toList(), MAX_WEIGHT);
        kept.take(slowest, MAX_WEIGHT * 4 / 10);
        kept.take(slowest.stream().filter(FrameSeries.Point::disturbed).toList(), MAX_WEIGHT / 10);
        long step = 2 * weight / MAX_WEIGHT + 1;
        List<FrameSeries.Point> spread = IntStream.range(0, points.size())
                .filter(i -> i % step == 0)
                .mapToObj(points::get)
                .toList();
        kept.take(spread, MAX_WEIGHT / 2);
        return kept.ordinals;
    }

    private void take(List<FrameSeries.Point> points, long allowed) {
        long left = allowed;
        for (int i = 0; i < points.size() && left > 0; i++) {
            ordinals.put(points.get(i).capture(), points.get(i).ordinal());
            left -= points.get(i).weight();
        }
    }
}
