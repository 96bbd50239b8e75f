package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.summary.ActivitySummary;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds pauses of the garbage collector, and the method whose allocations bring them on. */
final class GcPauseRule implements Rule {
    /** A method that allocates less than this in a second does not fill a heap. */
    private static final double MANY_BYTES_PER_SECOND = 10e6;

    private static final int MIN_SAMPLES = 3;

    @Override
    public List<Finding> find(Summary summary) {
        Optional<Activity> allocator = mainAllocator(summary.activity());
        return Stalls.of(summary, kind -> kind == ActivityKind.COLLECTION).stream()
                .filter(Stalls.Stall::isBeyondChance)
                .map(stall -> allocator.map(method -> blame(stall, method)).orElseGet(() -> unplaced(stall)))
                .toList();
    }

    private static Optional<Activity> mainAllocator(ActivitySummary activity) {
        List<Activity> methods = activity.javaMethods();
        long all = methods.stream().mapToLong(Activity::bytes).sum();
        return methods.stream()
                .filter(method -> method.count() >= MIN_SAMPLES)
                .max(Comparator.comparingLong(Activity::bytes))
                .filter(most -> 2 * most.bytes() >= all
                        && (double) most.bytes() >= MANY_BYTES_PER_SECOND * activity.nanos() / 1e9);
    }

    private static Finding blame(Stalls.Stall stall, Activity allocator) {
        String allocates = "Stack samples put most of the render thread's allocation in this method.";
        return new Finding(
                FindingKind.GC_PAUSE,
                stall.cost(),
                Stalls.where(allocator.place()),
                List.of(what(stall), stall.when(), allocates),
                "Reuse its objects from frame to frame, or try a collector with short pauses (-XX:+UseZGC).",
                Value.Status.ESTIMATED);
    }

    private static Finding unplaced(Stalls.Stall stall) {
        return new Finding(
                FindingKind.GC_PAUSE,
                stall.cost(),
                "the collector " + stall.sum().name(),
                List.of(what(stall), stall.when()),
                "Remove any System.gc(), allocate less, or try a collector with short pauses (-XX:+UseZGC).",
                Value.Status.MEASURED);
    }

    private static String what(Stalls.Stall stall) {
        return Amounts.count(stall.sum().count(), "collection") + " stopped the game.";
    }
}
