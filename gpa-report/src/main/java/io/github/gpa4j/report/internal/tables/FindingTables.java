package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.FrameStatistics.Limit;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.findings.Cost;
import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.Findings;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.SlowFrame;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The findings, in words and as a table for scripts. */
public final class FindingTables {
    private FindingTables() {}

    /** Returns a row for each finding, dearest first. The titles are the columns of the CSV. */
    public static Table table(Summary summary) {
        return new TableLayout<Finding>()
                .text("finding", finding -> finding.kind().word())
                .text("where", Finding::where)
                .amounts("frame_ns", Unit.NANOSECONDS, figure(Cost.Steady.class, Cost.Steady::nanos))
                .amounts("hitches", Unit.ITEMS, figure(Cost.Hitches.class, cost -> (double) cost.frames()))
                .amounts("worst_hitch_ns", Unit.NANOSECONDS, figure(Cost.Hitches.class, Cost.Hitches::worstNanos))
                .amounts("objects", Unit.ITEMS, figure(Cost.Growth.class, cost -> (double) cost.objects()))
                .amounts("bytes", Unit.BYTES, figure(Cost.Growth.class, cost -> (double) cost.bytes()))
                .text("status", finding -> Values.word(finding.status()))
                .text("evidence", finding -> String.join(" ", finding.evidence()))
                .text("advice", Finding::advice)
                .table(Findings.of(summary));
    }

    private static <C extends Cost> ToDoubleFunction<Finding> figure(Class<C> form, ToDoubleFunction<C> figure) {
        return finding -> form.isInstance(finding.cost())
                ? Math.rint(figure.applyAsDouble(form.cast(finding.cost())))
                : Double.NaN;
    }

    /** Returns the findings as a numbered list. */
    static Section section(Summary summary, Detail detail) {
        List<Finding> findings = Findings.of(summary);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.min(findings.size(), detail.maxRows); i++) {
            Finding finding = findings.get(i);
            lines.add(
                    (i + 1) + ". " + finding.kind().word() + " in " + finding.where() + ": " + cost(finding, summary));
            lines.add("   " + String.join(" ", finding.evidence()));
            lines.add("   -> " + finding.advice());
        }
        if (findings.size() > detail.maxRows) {
            // Growth is ranked last, so a leak would otherwise go unseen.
            String kinds = findings.stream()
                    .skip(detail.maxRows)
                    .map(finding -> finding.kind().word())
                    .distinct()
                    .collect(Collectors.joining(", "));
            lines.add("... and " + Amounts.count(findings.size() - detail.maxRows) + " more: " + kinds);
        }
        lines.addAll(remarks(summary, findings, false));
        return new Section("Findings", lines, List.of());
    }

    /**
     * Returns the sentences that follow the list.
     *
     * @param running whether the game still runs, so that more can be learnt without starting it again
     */
    public static List<String> remarks(Summary summary, List<Finding> findings, boolean running) {
        List<String> remarks = new ArrayList<>();
        List<SlowFrame> hitches = Findings.unexplainedHitches(summary, findings);
        List<SlowFrame> loading =
                summary.activity().slowFrames().loading(summary.agent().draws().median());
        boolean needsExperiments = needsExperiments(summary, findings);
        Optional<PassStatistics> dearPass = needsExperiments ? Findings.dearestPass(summary) : Optional.empty();
        dearPass.ifPresent(pass -> remarks.add(dearest(pass, summary)));
        if (findings.isEmpty() && dearPass.isEmpty()) {
            remarks.add("No cause was found that takes a few percent of a frame"
                    + (hitches.isEmpty() && loading.isEmpty() ? ", makes a hitch" : "") + " or grows without bound.");
        }
        if (!hitches.isEmpty()) {
            remarks.add("No finding explains " + (hitches.size() == 1 ? "1 hitch" : hitches.size() + " hitches") + ". "
                    + SlowFrameTables.slowestOf(hitches));
        }
        if (!loading.isEmpty()) {
            remarks.add("Nothing is blamed for " + Amounts.count(loading.size(), "slow frame")
                    + " in which the game seemed to be loading. " + SlowFrameTables.slowestOf(loading));
        }
        if (!summary.counters().isEmpty() && !wasRead("GPUTime", summary)) {
            remarks.add("The rules over counters were not applied, since they need GPUTime for the cost.");
        }
        if (summary.agent().total().isEmpty()) {
            remarks.add(
                    "Only the enabled counters were examined. Under gpa run, so are the GL calls and the Java code.");
        } else if (needsExperiments) {
            remarks.addAll(nextSteps(summary, running));
        }
        return remarks;
    }

    private static List<String> nextSteps(Summary summary, boolean running) {
        List<String> steps = new ArrayList<>();
        // A Vulkan game has no passes, and gets no experiments.
        if (!summary.passes().ranked().isEmpty()) {
            steps.add("To learn which part of the dearest passes is slow, "
                    + (running ? "run the experiments." : "add --experiments."));
        }
        if (!wasRead("FragmentShaderInvocations", summary)) {
            steps.add("To look for overdraw and tiny triangles, " + (running ? "read the counters" : "add --counters")
                    + " GPUTime,FragmentShaderInvocations,ClippingOutputPrimitives.");
        }
        return steps;
    }

    private static String dearest(PassStatistics pass, Summary summary) {
        PassStatistics.Figure work = pass.gpuWork();
        return "The GPU is the limit, and its dearest pass takes " + steady(work.value(), work.estimated(), summary)
                + ": " + pass.name() + ".";
    }

    private static String steady(double nanos, boolean estimated, Summary summary) {
        double share = nanos / summary.frames().frameTime().median();
        return time(nanos, estimated)
                + (Double.isFinite(share) ? ", " + Math.round(100 * share) + "% of the frame" : "");
    }

    private static boolean wasRead(String counter, Summary summary) {
        return summary.counters().stream().anyMatch(use -> use.counter().name().equals(counter));
    }

    private static boolean needsExperiments(Summary summary, List<Finding> findings) {
        return summary.verdict().filter(verdict -> verdict.limit() == Limit.GPU).isPresent()
                && summary.experiments().all().isEmpty()
                && findings.stream().noneMatch(finding -> finding.kind().isBottleneck());
    }

    /** Returns a finding's cost in words. */
    public static String cost(Finding finding, Summary summary) {
        if (finding.cost() instanceof Cost.Steady steady) {
            return steady(steady.nanos(), finding.estimated(), summary);
        }
        if (finding.cost() instanceof Cost.Hitches hitches) {
            return Amounts.count(hitches.frames(), "slow frame")
                    + (hitches.frames() == 1 ? ", by " : ", by up to ")
                    + time(hitches.worstNanos(), finding.estimated());
        }
        Cost.Growth growth = (Cost.Growth) finding.cost();
        String size = Cell.statistic(Unit.BYTES, (double) growth.bytes(), finding.estimated())
                .format();
        return Amounts.count(growth.objects(), "object") + (growth.bytes() > 0 ? ", " + size : "") + " and growing";
    }

    private static String time(double nanos, boolean estimated) {
        return Cell.statistic(Unit.NANOSECONDS, nanos, estimated).format();
    }
}
