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

    /** The rates of common displays and frame caps. */
    private static final int[] COMMON_RATES = {30, 60, 72, 75, 90, 120, 144, 165, 240};

    /** A cap that spins keeps time far better than work of a fixed length does. */
    private static final double SPIN_TOLERANCE = 0.003;

    private static final double VSYNC_TOLERANCE = 0.015;

    private final Map<ActivityKey, ActivityTotal> totals = new HashMap<>();
    private final SlowFrames slowFrames = new SlowFrames();
    private final double[] sampleWeights = new double[ActivityKind.values().length];
    private final long[] framesAtRate = new long[COMMON_RATES.length];
    private long framesSeen;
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
        }
    }

    void add(FrameActivity frame) {
        List<Activity> merged = ActivityKey.merge(frame.activities());
        slowFrames.add(frame, merged);
        if (frame.index() < START_UP_FRAMES) {
            return;
        }
        framesSeen++;
        samples += frame.samples();
        for (int i = 0; i < COMMON_RATES.length; i++) {
            framesAtRate[i] += isAtRate((double) frame.durationNanos(), COMMON_RATES[i], SPIN_TOLERANCE) ? 1 : 0;
        }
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

    private static boolean isAtRate(double frameNanos, int rate, double tolerance) {
        return Math.abs(frameNanos * rate / 1e9 - 1) <= tolerance;
    }

    /** Returns whether a frame's length is that of a common display or frame cap. */
    public static boolean isCommonRate(double frameNanos) {
        return Arrays.stream(COMMON_RATES).anyMatch(rate -> isAtRate(frameNanos, rate, VSYNC_TOLERANCE));
    }

    /** Returns whether so many frames end right on time for a common rate that something must be pacing them. */
    public boolean isPaced() {
        return Arrays.stream(framesAtRate).anyMatch(count -> count > framesSeen / 4);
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

    /** Returns the bytes that the stack samples suggest the render thread allocated. */
    public long allocatedBytes() {
        return totals.values().stream()
                .map(ActivityTotal::sum)
                .filter(sum -> sum.kind().isSampled())
                .mapToLong(Activity::bytes)
                .sum();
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
