package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.ActivityKey;
import io.github.gpa4j.report.internal.summary.ActivitySummary;
import io.github.gpa4j.report.internal.summary.ActivityTotal;
import io.github.gpa4j.report.internal.summary.SlowFrame;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the places whose activity of some kinds causes hitches, or costs time in most frames. */
final class Stalls {
    /** What comes in at least this share of the frames is a steady cost, even if some of them stand out. */
    private static final double STEADY_FREQUENCY = 0.25;

    /** From this many hitches with one cause, or from one this long, chance is ruled out. */
    private static final int REPEATED = 3;

    private static final double UNMISTAKABLE_NANOS = 100e6;

    private Stalls() {}

    /**
     * One place's stalls.
     *
     * @param sum its activity, added up over the frames
     * @param frames in how many frames that was
     * @param cost what it costs
     * @param when a sentence on which frames those are
     */
    record Stall(Activity sum, long frames, Cost cost, String when) {
        /** Returns false for a hitch or two that a busy machine could have caused, wherever the thread was. */
        boolean isBeyondChance() {
            return !(cost instanceof Cost.Hitches hitches)
                    || hitches.frames() >= REPEATED
                    || hitches.worstNanos() >= UNMISTAKABLE_NANOS;
        }

        /** Returns a finding at its place, given a sentence on what happened. */
        Finding finding(FindingKind kind, String what, String advice, Value.Status status) {
            return new Finding(kind, cost, where(sum.place()), List.of(what, when), advice, status);
        }
    }

    /** Names a place with its callers, since a stall often lies in a helper that the whole game uses. */
    static String where(Place place) {
        return place.describeAmong(List.of());
    }

    /** Returns each place once, for timed kinds. */
    static List<Stall> of(Summary summary, Predicate<ActivityKind> kinds) {
        ActivitySummary activity = summary.activity();
        Map<ActivityKey, Stall> stalls = new LinkedHashMap<>();
        hitches(summary, kinds).forEach(stall -> stalls.put(ActivityKey.of(stall.sum()), stall));
        for (ActivityTotal total : activity.lasting(kinds)) {
            ActivityKey key = ActivityKey.of(total.sum());
            boolean periodic = !total.mayBeChance() && !stalls.containsKey(key);
            if (activity.frequency(total) >= STEADY_FREQUENCY || periodic) {
                String when = "It takes " + Unit.NANOSECONDS.format(total.medianNanos()) + " in "
                        + Amounts.count(Math.min(total.frames(), activity.frames())) + " of "
                        + Amounts.count(activity.frames(), "frame") + ".";
                Cost cost = new Cost.Steady(activity.nanosPerFrame(total));
                stalls.put(key, new Stall(total.sum(), total.frames(), cost, when));
            }
        }
        return List.copyOf(stalls.values());
    }

    /** Returns the causes of hitches. A call that every frame makes is none: it only happened to be held up. */
    static List<Stall> hitches(Summary summary, Predicate<ActivityKind> kinds) {
        Map<ActivityKey, List<SlowFrame>> byCause = new LinkedHashMap<>();
        for (SlowFrame frame :
                summary.activity().slowFrames().hitches(summary.agent().draws().median())) {
            frame.cause()
                    .filter(cause -> kinds.test(cause.kind()) && !cause.routine())
                    .ifPresent(cause -> byCause.computeIfAbsent(ActivityKey.of(cause), key -> new ArrayList<>())
                            .add(frame));
        }
        boolean all = summary.activity().slowFrames().count() <= HeapBudget.SLOW_FRAMES;
        return byCause.values().stream().map(frames -> hitches(frames, all)).toList();
    }

    private static Stall hitches(List<SlowFrame> slowestFirst, boolean all) {
        List<Activity> causes =
                slowestFirst.stream().flatMap(frame -> frame.cause().stream()).toList();
        Activity sum = causes.stream().reduce(Activity::plus).orElseThrow();
        long worst = causes.stream().mapToLong(Activity::nanos).max().orElseThrow();
        FrameActivity slowest = slowestFirst.get(0).facts();
        String when = "Frame #" + slowest.index() + " took " + Unit.NANOSECONDS.format((double) slowest.durationNanos())
                + " against the usual " + Unit.NANOSECONDS.format((double) slowest.usualNanos()) + "."
                + (all ? "" : " Only the run's " + HeapBudget.SLOW_FRAMES + " slowest frames are counted.");
        return new Stall(
                sum, causes.size(), new Cost.Hitches(causes.size(), (double) worst, (double) sum.nanos()), when);
    }
}
