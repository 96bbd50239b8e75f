package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.report.internal.model.Swap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The latest frames of a recording that grows, kept whole, so that a spike can still be opened. */
public final class RecentFrames implements FrameListener {
    private static final long CHART_NANOS = TimeUnit.SECONDS.toNanos(20);
    private static final long FIGURES_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The newest frames are still on the GPU, so a slow game's last second might have no samples at all. */
    private static final int MIN_SHOWN = 16;

    private static final int MAX_SHOWN = 8192;

    /** The {@link Capture#weight} of the frames on the chart, which makes about 10 MB of page. */
    private static final long MAX_SHOWN_WEIGHT = 400_000;

    /** More is kept than shown, since the game goes on between the drawing of a chart and a click on it. */
    private static final int KEPT_PER_SHOWN = 2;

    private final NavigableMap<Long, KeptFrame> frames = new TreeMap<>();
    private long weight;

    /** Starts with no frames. */
    public RecentFrames() {}

    @Override
    public void frame(Capture frame) {
        Capture.Timing timing = frame.timing();
        KeptFrame kept = frames.computeIfAbsent(timing.index(), KeptFrame::new);
        weight += frame.weight() - kept.weight();
        kept.capture = frame;
        kept.setTimes(timing.startNanos(), timing.durationNanos(), timing.intrusive());
        forgetOldest();
    }

    @Override
    public void swap(Swap swap) {
        KeptFrame kept = frames.computeIfAbsent(swap.index(), KeptFrame::new);
        kept.swap = swap;
        if (kept.capture == null) {
            kept.setTimes(swap.startNanos(), swap.durationNanos(), swap.disturbed());
        }
        forgetOldest();
    }

    private void forgetOldest() {
        while (frames.size() > KEPT_PER_SHOWN * MAX_SHOWN
                || (frames.size() > 1 && weight > KEPT_PER_SHOWN * MAX_SHOWN_WEIGHT)) {
            weight -= frames.pollFirstEntry().getValue().weight();
        }
    }

    /** Returns the number of the latest frame, or -1. */
    public long lastIndex() {
        return frames.isEmpty() ? -1 : frames.lastKey();
    }

    /** Returns the stretch that ends with the frame of this number, or with the last one before it. */
    public Window until(long index, Platform platform) {
        List<FrameSeries.Point> points = new ArrayList<>();
        Map<Long, Capture> captures = new LinkedHashMap<>();
        for (KeptFrame frame : latest(index, CHART_NANOS)) {
            if (frame.capture != null) {
                captures.put((long) points.size(), frame.capture);
            }
            points.add(frame.point(points.size()));
        }
        Summary figures = new Summary();
        figures.platform(platform);
        latest(index, FIGURES_NANOS).forEach(frame -> frame.addTo(figures));
        return new Window(points, captures, figures);
    }

    /** Returns the frames of some length of time, oldest first. */
    private Deque<KeptFrame> latest(long lastIndex, long nanos) {
        Deque<KeptFrame> latest = new ArrayDeque<>();
        long taken = 0;
        for (KeptFrame frame : frames.headMap(lastIndex, true).descendingMap().values()) {
            taken += frame.weight();
            boolean tooOld = latest.size() >= MIN_SHOWN && latest.getLast().endNanos() - frame.endNanos() > nanos;
            if (tooOld || latest.size() == MAX_SHOWN || (taken > MAX_SHOWN_WEIGHT && !latest.isEmpty())) {
                break;
            }
            latest.addFirst(frame);
        }
        return latest;
    }

    /**
     * A stretch of frames.
     *
     * @param points every frame of it, with ordinals that count from its first
     * @param captures the frames that have samples, by their ordinals
     * @param figures the statistics of its last second
     */
    public record Window(List<FrameSeries.Point> points, Map<Long, Capture> captures, Summary figures) {}

    private static final class KeptFrame {
        private final long index;
        private long startNanos;
        private long durationNanos;
        private boolean disturbed;
        private @Nullable Swap swap;
        private @Nullable Capture capture;

        KeptFrame(long index) {
            this.index = index;
        }

        void setTimes(long start, long duration, boolean slowed) {
            startNanos = start;
            durationNanos = duration;
            disturbed = slowed;
        }

        long endNanos() {
            return startNanos + durationNanos;
        }

        long weight() {
            return capture == null ? 0 : capture.weight();
        }

        FrameSeries.Point point(long ordinal) {
            long number = capture == null ? FrameSeries.Point.NO_CAPTURE : ordinal;
            double gpuNanos = capture == null ? Double.NaN : capture.trustedGpuNanos();
            return new FrameSeries.Point(
                    ordinal, number, index, startNanos, durationNanos, gpuNanos, disturbed, weight());
        }

        void addTo(Summary summary) {
            if (swap != null) {
                summary.swap(swap);
            }
            if (capture != null) {
                summary.capture(capture);
            }
        }
    }
}
