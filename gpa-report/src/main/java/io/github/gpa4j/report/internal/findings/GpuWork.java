package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.Figures;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A pass, or a sample without its children, as the rules over counters see it in a typical frame.
 *
 * @param where its name in a finding
 * @param nanos the time for which the GPU works on it in a frame
 * @param estimated whether that time is an estimate
 * @param figures the medians of its counters
 */
record GpuWork(String where, double nanos, boolean estimated, Figures figures) {
    private static final String GPU_TIME = "GPUTime";

    /** Returns all that has a GPU time to be trusted: the agent's passes if there are any, and else the samples. */
    static List<GpuWork> in(Summary summary) {
        List<PassStatistics> passes = summary.passes().ranked();
        List<GpuWork> all = new ArrayList<>();
        for (SampleTree tree : summary.trees()) {
            Map<String, Counter> counters = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            tree.counters().forEach(counter -> counters.put(counter.name(), counter));
            Counter time = counters.get(GPU_TIME);
            if (time == null) {
                continue;
            }
            if (tree.label().isEmpty() && !passes.isEmpty()) {
                passes.forEach(pass -> of(pass, time, counters).ifPresent(all::add));
                continue;
            }
            for (SampleTree.Branch sample : tree.samples()) {
                if (sample.own(time).count() > 0) {
                    all.add(of(tree, sample, sample.own(time), figures(sample, counters, summary.targetPixels())));
                }
            }
        }
        return all;
    }

    /** Shares and ratios do not add up over a pass's samples, so the dearest of them speaks for it. */
    private static Optional<GpuWork> of(PassStatistics pass, Counter time, Map<String, Counter> counters) {
        PassStatistics.Figure work = pass.gpuWork();
        return pass.samples().stream()
                .filter(sample -> sample.own(time).count() > 0)
                .max(Comparator.comparingDouble(sample -> sample.own(time).sum()))
                .map(sample -> new GpuWork(
                        pass.name(), work.value(), work.estimated(), figures(sample, counters, pixels(pass, sample))));
    }

    /** A blur comes back to its target for each round, and those rounds are not layers of one picture. */
    private static double pixels(PassStatistics pass, SampleTree.Branch sample) {
        double visits = Math.min(
                sample.meanRuns(),
                sample.parent().map(SampleTree.Branch::meanRuns).orElse(1.0));
        double pixels = (double) pass.facts().width() * pass.facts().height();
        return pixels > 0 ? pixels * visits : Double.NaN;
    }

    private static GpuWork of(SampleTree tree, SampleTree.Branch sample, Distribution time, Figures figures) {
        Distribution waiting = sample.own(SampleFigure.GPU_WAITING.counter());
        double work = time.median() - (waiting.count() == 0 ? 0 : waiting.median());
        // A sample that runs in every tenth frame costs a frame a tenth of its time.
        double frequency = (double) (time.count() + time.leftOut()) / (double) tree.captures();
        return new GpuWork(sample.path(), Math.max(0, work) * frequency, time.estimated(), figures);
    }

    private static Figures figures(SampleTree.Branch sample, Map<String, Counter> counters, double targetPixels) {
        return name -> {
            Counter counter = counters.get(name);
            if (counter != null) {
                Distribution values = sample.own(counter);
                return new Cell.Amount(counter.unit(), values.median(), values.status(), "");
            }
            double value = name.equalsIgnoreCase(CounterRule.TARGET_PIXELS) ? targetPixels : Double.NaN;
            return new Cell.Amount(
                    Unit.ITEMS, value, Double.isNaN(value) ? Value.Status.MISSING : Value.Status.MEASURED, "");
        };
    }
}
