package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.internal.shared.statistics.BusyShare;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.FigureReader;
import io.github.gpa4j.internal.shared.statistics.FrameFigure;
import io.github.gpa4j.internal.shared.statistics.FrameTimes;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the overlay shows: every recent frame's time, and medians that change twice a second, as fast as people can read
 * them. Allocates only for a sample or a set of counters that it has not met.
 */
public final class OverlayFigures {
    static final int GRAPH_FRAMES = 120;
    static final int MAX_ROWS = 20;

    private static final long PERIOD_NANOS = 500_000_000;
    private static final long GRAPH_PERIOD_NANOS = 100_000_000;

    /** Enough for a median, and few enough that the JDK sorts them without allocating. */
    private static final int MAX_PERIOD_FRAMES = 40;

    private static final int MAX_SAMPLES = 256;
    private static final FrameFigure[] FRAME_FIGURES = FrameFigure.values();

    final RecentFigure frameTime = new RecentFigure();
    final RecentFigure gpuWork = new RecentFigure();
    /** The samples of the last period, dearest first. */
    final List<RecentSample> dearest = new ArrayList<>(MAX_ROWS + 1);

    List<Counter> counters = List.of();
    int gpuTimeCounter = -1;
    Verdict.Kind verdict = Verdict.Kind.NO_TIMES;
    boolean verdictEstimated;
    /** Whether the last period had more samples than are followed, so that a dear one may be left out. */
    boolean incomplete;

    private final float[] durations = new float[GRAPH_FRAMES];
    private final float[] works = new float[GRAPH_FRAMES];
    private final FigureReader figures = new FigureReader();
    private final FrameTimes times = new FrameTimes(Distribution::exact);
    private final Distribution busyShares = Distribution.exact();
    private final BusyShare busy = new BusyShare(busyShares);
    private final Map<String, RecentSample> topLevel = new HashMap<>();
    private final List<RecentSample> samples = new ArrayList<>();
    private @Nullable RecentSample[] inFrame = new RecentSample[MAX_SAMPLES];
    private double busyShare = Double.NaN;
    private int nextBar;
    private int periodFrames;
    private long periodNanos;
    private long graphNanos;
    private boolean full;
    private boolean changed = true;

    /** Takes a finished frame. */
    public void add(Frame frame) {
        if (!counters.equals(frame.counters())) {
            counters = frame.counters();
            gpuTimeCounter = frame.counterIndex("GPUTime");
            forgetSamples();
        }
        figures.read(frame);
        // A frame that reads hardware counters is slowed, and would show as a spike that the game does not have.
        if (Distribution.accepts(figures.status(FrameFigure.DURATION))) {
            boolean known = Distribution.accepts(figures.status(FrameFigure.GPU_WORK));
            durations[nextBar] = (float) figures.value(FrameFigure.DURATION);
            works[nextBar] = known ? (float) figures.value(FrameFigure.GPU_WORK) : Float.NaN;
            nextBar = (nextBar + 1) % GRAPH_FRAMES;
        }
        if (periodFrames++ < MAX_PERIOD_FRAMES) {
            addToPeriod(frame);
        }
        periodNanos += frame.durationNanos();
        graphNanos += frame.durationNanos();
        if (periodNanos >= PERIOD_NANOS) {
            endPeriod();
        }
        changed |= graphNanos >= GRAPH_PERIOD_NANOS;
    }

    /** Takes the time for which the render thread was busy in a frame, which only the agent knows. */
    public void addBusyTime(long busyNanos, long frameNanos) {
        if (busyShares.count() < MAX_PERIOD_FRAMES) {
            busy.add(busyNanos, frameNanos);
        }
    }

    /** Returns whether there is anything new to show since this was last asked. */
    boolean takeChange() {
        boolean news = changed;
        graphNanos = news ? 0 : graphNanos;
        changed = false;
        return news;
    }

    /** Returns the duration of a frame of the graph, from 0 for the oldest. It is 0 before there is such a frame. */
    float duration(int bar) {
        return durations[(nextBar + bar) % GRAPH_FRAMES];
    }

    /** Returns the GPU's work in a frame of the graph, or NaN. */
    float work(int bar) {
        return works[(nextBar + bar) % GRAPH_FRAMES];
    }

    private void addToPeriod(Frame frame) {
        for (FrameFigure figure : FRAME_FIGURES) {
            times.of(figure).add(figures.value(figure), figures.status(figure));
        }
        frameTime.add(figures.value(FrameFigure.DURATION), figures.status(FrameFigure.DURATION));
        gpuWork.add(figures.value(FrameFigure.GPU_WORK), figures.status(FrameFigure.GPU_WORK));
        if (frame.sampleCount() > inFrame.length) {
            inFrame = new RecentSample[2 * frame.sampleCount()];
        }
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            RecentSample recent = find(frame, sample);
            inFrame[sample] = recent;
            if (recent != null) {
                recent.add(frame, sample, figures);
            }
        }
    }

    private @Nullable RecentSample find(Frame frame, int sample) {
        Map<String, RecentSample> siblings = topLevel;
        if (frame.parent(sample) >= 0) {
            RecentSample parent = inFrame[frame.parent(sample)];
            if (parent == null) {
                return null;
            }
            siblings = parent.children;
        }
        RecentSample found = siblings.get(frame.name(sample));
        if (found == null && samples.size() < MAX_SAMPLES) {
            found = new RecentSample(frame.path(sample), counters.size());
            siblings.put(frame.name(sample), found);
            samples.add(found);
        }
        full |= found == null;
        return found;
    }

    private void endPeriod() {
        // A period with few undisturbed frames has no share, and a thread that waits for the GPU would be blamed.
        busyShare = busyShares.count() > 0 ? busy.median() : busyShare;
        verdict = times.verdictKind(busyShare * times.of(FrameFigure.DURATION).median());
        verdictEstimated = times.of(FrameFigure.GPU_TIME).estimated();
        times.clear();
        busyShares.clear();
        frameTime.endPeriod();
        gpuWork.endPeriod();
        dearest.clear();
        boolean someStopped = false;
        for (int i = 0; i < samples.size(); i++) {
            if (samples.get(i).endPeriod()) {
                rank(samples.get(i));
            } else {
                someStopped = true;
            }
        }
        incomplete = full;
        if (full && someStopped) {
            topLevel.clear();
            samples.clear();
        }
        full = false;
        periodFrames = 0;
        periodNanos = 0;
        changed = true;
    }

    private void rank(RecentSample sample) {
        int place = dearest.size();
        while (place > 0 && cost(sample) > cost(dearest.get(place - 1))) {
            place--;
        }
        dearest.add(place, sample);
        if (dearest.size() > MAX_ROWS) {
            dearest.remove(MAX_ROWS);
        }
    }

    private double cost(RecentSample sample) {
        double nanos = (gpuTimeCounter < 0 ? sample.cpuTime : sample.counters[gpuTimeCounter]).median();
        return Double.isNaN(nanos) ? 0 : nanos;
    }

    private void forgetSamples() {
        topLevel.clear();
        samples.clear();
        dearest.clear();
    }
}
