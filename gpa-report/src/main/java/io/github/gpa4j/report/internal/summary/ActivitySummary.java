package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What the render thread did over a run: in its slow frames, and steadily once the game had started. */
public final class ActivitySummary {
    /** The first frames load classes, fill caches and run before the JIT compiler has caught up. */
    static final int START_UP_FRAMES = 20;

    private final Map<ActivityKey, ActivityTotal> totals = new HashMap<>();
    private final SlowFrames slowFrames = new SlowFrames();
    private final double[] sampleWeights = new double[ActivityKind.values().length];
    private final FramePacing pacing = new FramePacing();
    private long samples;
    private long frames;
    private double nanos;
    private long firstFrame;
    private long lastFrame;

    void add(Swap swap) {
        if (swap.index() >= START_UP_FRAMES && !swap.disturbed()) {
            firstFrame = frames++ == 0 ? swap.index() : firstFrame;
            lastFrame = swap.index();
            nanos += (double) swap.durationNanos();
            pacing.add((double) swap.durationNanos());
        }
    }

    void add(FrameActivity frame) {
        List<Activity> merged = ActivityKey.merge(frame.activities());
        slowFrames.add(frame, merged);
        if (frame.index() < START_UP_FRAMES) {
            return;
        }
        pacing.add(frame);
        samples += frame.samples();
        merged.forEach(activity -> add(frame, activity));
    }

    private void add(FrameActivity frame, Activity activity) {
        if (activity.kind().isSampled()) {
            sampleWeights[activity.kind().ordinal()] += ActivityTotal.weight(activity.count(), frame);
        }
        ActivityKey key = ActivityKey.of(activity);
        ActivityTotal total = totals.get(key);
        if (total != null) {
            total.add(frame, activity);
            return;
        }
        if (totals.size() == HeapBudget.ACTIVITY_TOTALS) {
            totals.values().stream()
                    .min(Comparator.comparingLong(ActivityTotal::frames))
                    .ifPresent(totals.values()::remove);
        }
        totals.put(key, new ActivityTotal(frame, activity));
    }

    /** Returns what the frames' lengths say about vsync and caps. */
    public FramePacing pacing() {
        return pacing;
    }

    /** Returns the frames that took much longer than those before them. */
    public SlowFrames slowFrames() {
        return slowFrames;
    }

    /** Returns how many frames came after the start-up. */
    public long frames() {
        return frames;
    }

    /** Returns how long those took. */
    public double nanos() {
        return nanos;
    }

    /** Returns how many stack samples were taken in them. */
    public long samples() {
        return samples;
    }

    /** Returns what goes on through the run, the most often seen first. */
    public List<ActivityTotal> lasting(Predicate<ActivityKind> kinds) {
        return totals.values().stream()
                .filter(total -> kinds.test(total.sum().kind()) && total.lasts(firstFrame, lastFrame))
                .sorted(Comparator.comparingLong(ActivityTotal::frames)
                        .reversed()
                        .thenComparing(total -> total.sum().place().toString()))
                .toList();
    }

    /** Returns what each method that was sampled in Java code adds up to. */
    public List<Activity> javaMethods() {
        return totals.values().stream()
                .map(ActivityTotal::sum)
                .filter(sum -> sum.kind() == ActivityKind.JAVA)
                .toList();
    }

    /** Returns the time that a timed activity takes, spread over all frames. */
    public double nanosPerFrame(ActivityTotal total) {
        return total.medianNanos() * frequency(total);
    }

    /** Returns the share of the frames in which a timed activity was seen. */
    public double frequency(ActivityTotal total) {
        return Math.min(1, (double) total.frames() / (double) frames);
    }

    /** Returns the share of a frame that the stack samples give to a kind, or NaN if there are none. */
    public double share(ActivityKind kind) {
        return sampleWeights[kind.ordinal()] / Arrays.stream(sampleWeights).sum();
    }

    /** Returns the share of a frame that the stack samples give to a method. */
    public double share(ActivityTotal total) {
        return total.sampleWeight() / Arrays.stream(sampleWeights).sum();
    }
}
