package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.SlowFrame;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies the rules to a recording, and keeps and ranks the findings that matter. */
public final class Findings {
    /**
     * Where two rules find the same cause in the same place, the earlier gives the cost and the advice, and both give
     * evidence. So a rule that measures a saving stands before one that infers it.
     */
    private static final List<Rule> RULES = List.of(
            new JavaWorkRule(),
            new GcPauseRule(),
            new ShaderCompileRule(),
            new UploadRule(),
            new GpuWaitRule(),
            new SmallDrawsRule(),
            new RedundantStateRule(),
            new LeakRule(),
            new ExperimentRule(),
            new CounterRules());

    /** A frame at 60 Hz. Shorter ones count as this long, since something always takes a large share of them. */
    private static final double MIN_FRAME_NANOS = 1e9 / 60;

    /** The share of a frame from which a steady cost matters. */
    private static final double STEADY_SHARE = 0.03;

    /** The share of a frame from which a single delay shows as a hitch. */
    private static final double HITCH_SHARE = 0.5;

    private Findings() {}

    /** Returns a recording's findings, dearest first. */
    public static List<Finding> of(Summary summary) {
        List<Finding> proposed =
                RULES.stream().flatMap(rule -> rule.find(summary).stream()).toList();
        FrameSeries frames = summary.frames();
        double frameNanos = frames.count() == 0
                ? resultsNanos(summary)
                : countedLength(frames.frameTime().median());
        return rank(proposed, frameNanos, frames.count());
    }

    /** Returns the pass in which the GPU works longest, if that takes as much as a steady finding must. */
    public static Optional<PassStatistics> dearestPass(Summary summary) {
        double frameNanos = countedLength(summary.frames().frameTime().median());
        return summary.passes().ranked().stream()
                .findFirst()
                .filter(pass -> Distribution.accepts(pass.gpuWork().status())
                        && matters(new Cost.Steady(pass.gpuWork().value()), frameNanos));
    }

    /** Returns the hitches that are long enough for a finding and that none of these explains, slowest first. */
    public static List<SlowFrame> unexplainedHitches(Summary summary, List<Finding> findings) {
        double least = HITCH_SHARE * countedLength(summary.frames().frameTime().median());
        return summary.activity().slowFrames().hitches(summary.agent().draws().median()).stream()
                .filter(hitch -> (double) hitch.delayNanos() >= least)
                .filter(hitch -> hitch.cause().stream()
                        .noneMatch(cause -> findings.stream().anyMatch(finding -> names(finding, cause))))
                .toList();
    }

    private static boolean names(Finding finding, Activity cause) {
        if (cause.kind() == ActivityKind.COLLECTION) {
            return finding.kind() == FindingKind.GC_PAUSE;
        }
        // The samples of one method fall on different lines.
        return cause.place().lead().stream().anyMatch(lead -> finding.where().contains(lead.name()));
    }

    /** Returns the length that a typical frame counts as, which may be unknown. */
    static double countedLength(double frameNanos) {
        return frameNanos > MIN_FRAME_NANOS ? frameNanos : MIN_FRAME_NANOS;
    }

    /** Where there are only a session's results, all that was measured stands for the frame. */
    private static double resultsNanos(Summary summary) {
        return GpuWork.in(summary).stream().mapToDouble(GpuWork::nanos).sum();
    }

    /**
     * Merges, sifts and sorts what the rules proposed.
     *
     * @param frameNanos the time that costs are weighed against
     */
    static List<Finding> rank(List<Finding> proposed, double frameNanos, long frames) {
        Map<List<Object>, Finding> merged = new LinkedHashMap<>();
        for (Finding finding : proposed) {
            if (Distribution.accepts(finding.status())) {
                List<Object> cause =
                        List.of(finding.kind(), finding.where(), finding.cost().getClass());
                merged.merge(cause, finding, Finding::withEvidenceOf);
            }
        }
        Comparator<Finding> cheapestFirst = Comparator.<Finding>comparingDouble(
                        finding -> meanNanos(finding.cost(), frames))
                .thenComparingLong(finding -> finding.cost() instanceof Cost.Growth growth ? growth.bytes() : 0);
        return merged.values().stream()
                .filter(finding -> matters(finding.cost(), frameNanos))
                .sorted(cheapestFirst.reversed())
                .toList();
    }

    private static boolean matters(Cost cost, double frameNanos) {
        if (cost instanceof Cost.Steady steady) {
            return steady.nanos() > 0 && steady.nanos() >= STEADY_SHARE * frameNanos;
        }
        return !(cost instanceof Cost.Hitches hitches) || hitches.worstNanos() >= HITCH_SHARE * frameNanos;
    }

    /** Spreads a cost over all frames, so that steady costs and hitches can be compared. */
    private static double meanNanos(Cost cost, long frames) {
        if (cost instanceof Cost.Steady steady) {
            return steady.nanos();
        }
        return cost instanceof Cost.Hitches hitches ? hitches.totalNanos() / (double) Math.max(1, frames) : 0;
    }
}
