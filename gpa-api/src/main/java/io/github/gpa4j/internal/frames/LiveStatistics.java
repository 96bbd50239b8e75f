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
import io.github.gpa4j.internal.shared.table.Marks;
import io.github.gpa4j.internal.shared.table.TextTable;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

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
        TextTable table = new TextTable(2).row("Sample", "Counter", "Mean", "Median", "p95", "p99", "Max", "Left out");
        table.row(cells("(frame)", "Frame time", Unit.NANOSECONDS, frameTime));
        List<Counter> rows = new ArrayList<>();
        for (SampleFigure figure : SampleFigure.values()) {
            rows.add(figure.counter());
        }
        rows.addAll(counters.counters());
        StringBuilder busiest = new StringBuilder();
        for (SampleTree.Branch sample : tree.samples()) {
            String path = sample.path();
            for (int i = 0; i < rows.size(); i++) {
                Counter counter = rows.get(i);
                Distribution values = Figures.of(sample.inclusive(counter));
                table.row(cells(i == 0 ? path : "", counter.name(), counter.unit(), values));
            }
            tree.busiestUnit(sample)
                    .ifPresent(unit -> busiest.append(Names.printable("Busiest in " + path + ": " + unit) + "\n"));
        }
        return frameCount() + " frames. " + verdict() + "\n" + table + busiest;
    }

    private Distribution figures(String path, Counter counter) {
        return tree.find(path)
                .map(sample -> Figures.of(sample.inclusive(counter)))
                .orElse(EMPTY);
    }

    private static List<String> cells(String path, String name, Unit unit, Distribution values) {
        List<String> cells = new ArrayList<>(List.of(path, name));
        DoubleStream.of(values.mean(), values.median(), values.p95(), values.p99(), values.max())
                .forEach(figure -> cells.add(Marks.figure(unit, figure, values.estimated())));
        cells.add(Integer.toString(values.missing()));
        return cells;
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
