package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.summary.ActivitySummary;
import io.github.gpa4j.report.internal.summary.ActivityTotal;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;
import java.util.stream.Stream;

/** Finds the methods in which the render thread spends a frame that it limits, or a hitch. */
final class JavaWorkRule implements Rule {
    /** A thread that sleeps for this share of the frame has time to spare. */
    private static final double SPARE_SHARE = 0.2;

    /** The share of the frame from which Java code as a whole matters, and from which one method does. */
    private static final double JAVA_SHARE = 0.3;

    private static final double METHOD_SHARE = 0.15;

    /** A few samples can land anywhere. */
    private static final int MIN_SAMPLES = 10;

    private static final int MIN_HITCH_SAMPLES = 2;

    @Override
    public List<Finding> find(Summary summary) {
        Stream<Finding> hitches = Stalls.hitches(summary, kind -> kind == ActivityKind.JAVA).stream()
                .filter(stall -> stall.isBeyondChance() && stall.sum().count() >= MIN_HITCH_SAMPLES)
                .map(stall -> stall.finding(
                        FindingKind.JAVA_WORK,
                        Amounts.count(stall.sum().count(), "stack sample") + " of the slow frames are in this method.",
                        "Move the work to another thread, or spread it over several frames.",
                        Value.Status.ESTIMATED));
        return Stream.concat(hitches, limitsFrame(summary) ? steady(summary) : Stream.empty())
                .toList();
    }

    private static boolean limitsFrame(Summary summary) {
        ActivitySummary activity = summary.activity();
        return activity.samples() >= MIN_SAMPLES
                && activity.share(ActivityKind.JAVA) >= JAVA_SHARE
                && activity.share(ActivityKind.ASLEEP) < SPARE_SHARE
                && !activity.pacing().looksCapped()
                && summary.verdict()
                        .filter(verdict -> verdict.kind() == Verdict.Kind.GPU)
                        .isEmpty();
    }

    /** Names each large method or, where the work is spread thinly, the largest. */
    private static Stream<Finding> steady(Summary summary) {
        ActivitySummary activity = summary.activity();
        List<ActivityTotal> methods = activity.lasting(kind -> kind == ActivityKind.JAVA);
        double largest = methods.stream().mapToDouble(activity::share).max().orElse(0);
        return methods.stream()
                .filter(method -> activity.share(method) >= Math.min(largest, METHOD_SHARE))
                .map(method ->
                        steady(method, activity, summary.frames().frameTime().median()));
    }

    private static Finding steady(ActivityTotal method, ActivitySummary activity, double frameNanos) {
        String samples = Amounts.count(method.sum().count()) + " of "
                + Amounts.count(activity.samples(), "stack sample") + " are in this method, and Java code fills "
                + Math.round(100 * activity.share(ActivityKind.JAVA)) + "% of the frame.";
        return new Finding(
                FindingKind.JAVA_WORK,
                new Cost.Steady(activity.share(method) * frameNanos),
                Stalls.where(method.sum().place()),
                List.of(samples),
                "Do less there in each frame, keep its results, or move it to another thread.",
                Value.Status.ESTIMATED);
    }
}
