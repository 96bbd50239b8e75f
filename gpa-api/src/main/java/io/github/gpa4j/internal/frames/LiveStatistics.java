package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Counter;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.CounterIndex;
import io.github.gpa4j.internal.shared.statistics.FrameFigure;
import io.github.gpa4j.internal.shared.statistics.FrameTimes;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.statistics.Verdict;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one implementation of {@link FrameStatistics}: a view of distributions that nobody adds to any more. */
final class LiveStatistics implements FrameStatistics {
    private static final Distribution EMPTY =
            new Figures(0, 0, false, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    private final CounterIndex counters;
    private final SampleTree tree;
    private final Distribution frameTime;
    private final Verdict verdict;

    LiveStatistics(CounterIndex counters, FrameTimes times, SampleTree tree) {
        this.counters = counters;
        this.tree = tree;
        frameTime = Figures.of(times.of(FrameFigure.DURATION));
        verdict = times.verdict();
    }

    @Override
    public int frameCount() {
        return frameTime.count() + frameTime.missing();
    }

    @Override
    public Distribution frameTime() {
        return frameTime;
    }

    @Override
    public List<String> paths() {
        return tree.samples().stream().map(SampleTree.Branch::path).toList();
    }

    @Override
    public Distribution of(String path, String counter) {
        int number = counters.numberOf(counter);
        return number < 0 ? EMPTY : figures(path, counters.counters().get(number));
    }

    @Override
    public Distribution cpuTime(String path) {
        return figures(path, SampleFigure.CPU_TIME.counter());
    }

    @Override
    public Distribution gpuWaiting(String path) {
        return figures(path, SampleFigure.GPU_WAITING.counter());
    }

    @Override
    public Limit limit() {
        return verdict.limit();
    }

    @Override
    public String verdict() {
        return verdict.sentence();
    }

    @Override
    public Optional<String> busiestUnit(String path) {
        return tree.find(path).flatMap(tree::busiestUnit);
    }

    @Override
    public String toString() {
        List<Line> lines = new ArrayList<>(List.of(new Line("(frame)", "Frame time", Unit.NANOSECONDS, frameTime)));
        List<Counter> rows = new ArrayList<>();
        for (SampleFigure figure : SampleFigure.shownWith(counters.counters())) {
            rows.add(figure.counter());
        }
        rows.addAll(counters.counters());
        List<String> busiest = new ArrayList<>();
        for (SampleTree.Branch sample : tree.samples()) {
            String path = sample.path();
            for (int i = 0; i < rows.size(); i++) {
                Counter counter = rows.get(i);
                Distribution values = Figures.of(sample.inclusive(counter));
                lines.add(new Line(i == 0 ? path : "", counter.name(), counter.unit(), values));
            }
            tree.busiestUnit(sample).ifPresent(unit -> busiest.add("Busiest in " + path + ": " + unit));
        }
        Table table = new TableLayout<Line>()
                .text("Sample", Line::path)
                .text("Counter", Line::name)
                .numbers("Mean", line -> line.cell(line.values().mean()))
                .numbers("Median", line -> line.cell(line.values().median()))
                .numbers("p95", line -> line.cell(line.values().p95()))
                .numbers("p99", line -> line.cell(line.values().p99()))
                .numbers("Max", line -> line.cell(line.values().max()))
                .amounts("Left out", Unit.ITEMS, line -> line.values().missing())
                .table(lines);
        return frameCount() + " frames. " + verdict() + "\n" + table.withNotes(busiest);
    }

    private Distribution figures(String path, Counter counter) {
        return tree.find(path)
                .map(sample -> Figures.of(sample.inclusive(counter)))
                .orElse(EMPTY);
    }

    private record Line(String path, String name, Unit unit, Distribution values) {
        Cell cell(double figure) {
            return Cell.statistic(unit, figure, values.estimated());
        }
    }

    private record Figures(
            int count, int missing, boolean estimated, double mean, double median, double p95, double p99, double max)
            implements Distribution {
        /** The parameter's type is named in full because the public interface has the same simple name. */
        static Distribution of(io.github.gpa4j.internal.shared.statistics.Distribution values) {
            return new Figures(
                    Math.toIntExact(values.count()),
                    Math.toIntExact(values.leftOut()),
                    values.estimated(),
                    values.mean(),
                    values.median(),
                    values.percentile(95),
                    values.percentile(99),
                    values.percentile(100));
        }
    }
}
