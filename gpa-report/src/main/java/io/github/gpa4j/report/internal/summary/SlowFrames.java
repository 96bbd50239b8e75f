package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The frames that took much longer than those before them. If there are many, hitches are kept before the rest. */
public final class SlowFrames {
    /** So many slow frames within {@link #RUN_SPAN} frames are a run. */
    private static final int RUN_LENGTH = 4;

    private static final int RUN_SPAN = 8;

    private static final Comparator<SlowFrame> LEAST_TELLING_FIRST = Comparator.<SlowFrame, Boolean>comparing(
                    frame -> frame.isGamesOwn() && !frame.inRun() && !frame.isStartUp())
            .thenComparingLong(frame -> frame.facts().durationNanos());

    private final Map<Long, SlowFrame> kept = new LinkedHashMap<>();
    private final Deque<Long> latest = new ArrayDeque<>();
    private long count;

    void add(FrameActivity frame, List<Activity> merged) {
        if (!FrameActivity.isSlow(frame.durationNanos() - frame.usualNanos(), frame.usualNanos())) {
            return;
        }
        SlowFrame slow = SlowFrame.of(frame, merged);
        count++;
        kept.put(frame.index(), slow);
        if (slow.isGamesOwn()) {
            markRun(frame.index());
        }
        if (kept.size() > HeapBudget.SLOW_FRAMES) {
            kept.values().stream()
                    .min(LEAST_TELLING_FIRST)
                    .ifPresent(least -> kept.remove(least.facts().index()));
        }
    }

    private void markRun(long index) {
        latest.addLast(index);
        if (latest.size() > RUN_LENGTH) {
            latest.removeFirst();
        }
        if (latest.size() == RUN_LENGTH && index - latest.getFirst() < RUN_SPAN) {
            latest.forEach(member -> kept.computeIfPresent(member, (key, slow) -> new SlowFrame(slow.facts(), true)));
        }
    }

    /** Returns how many there were, kept or not. */
    public long count() {
        return count;
    }

    /** Returns those that were kept, slowest first. */
    public List<SlowFrame> slowestFirst() {
        return kept.values().stream()
                .sorted(Comparator.comparingLong(frame -> -frame.facts().durationNanos()))
                .toList();
    }

    /** Returns those that broke into play, slowest first, given the draws of a typical frame or NaN. */
    public List<SlowFrame> hitches(double typicalDraws) {
        return afterStartUp().filter(frame -> !frame.isLoading(typicalDraws)).toList();
    }

    /** Returns those that would be {@link #hitches}, had the game not seemed to be loading. */
    public List<SlowFrame> loading(double typicalDraws) {
        return afterStartUp().filter(frame -> frame.isLoading(typicalDraws)).toList();
    }

    private Stream<SlowFrame> afterStartUp() {
        return slowestFirst().stream().filter(frame -> frame.isGamesOwn() && !frame.isStartUp());
    }
}
