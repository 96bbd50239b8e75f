package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.statistics.BusiestUnit;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.FigureCounters;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The samples in one wide table with two columns for each counter: of one capture, or one statistic over many. */
public final class SampleGrid {
    private final Platform platform;
    private final Map<String, Column.Group> groups = new HashMap<>();

    /** Takes the counters' descriptions from a summary. */
    public SampleGrid(Summary summary) {
        platform = summary.platform();
        for (CounterUse use : summary.counters()) {
            String name = use.counter().name();
            String description = name + ": " + meaning(use.counter()) + " Of its values: " + DoubtTables.statuses(use);
            groups.put(name, new Column.Group(name, description));
        }
    }

    /** Returns what a counter counts, how to read it and when it misleads. */
    public static String meaning(Counter counter) {
        return Stream.of(counter.summary(), counter.reading(), counter.caveat())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Returns one statistic of each sample of a tree. */
    public Table of(SampleTree tree, Statistic statistic) {
        List<Counter> counters = tree.counters();
        List<Line> lines = new ArrayList<>();
        for (SampleTree.Branch sample : tree.samples()) {
            lines.add(new Line(
                    sample.name(),
                    sample.depth(),
                    tree.busiestUnit(sample).orElse(""),
                    sample.meanRuns(),
                    i -> statistic.explainedCell(counters.get(i).unit(), sample.inclusive(counters.get(i))),
                    i -> statistic.explainedCell(counters.get(i).unit(), sample.own(counters.get(i)))));
        }
        return layout(counters).table(lines);
    }

    /** Returns the values of one frame or set of results. */
    public Table of(Capture plain) {
        Capture capture = FigureCounters.addTo(plain);
        List<Counter> counters = capture.counters();
        Frame frame = plain.asFrame(platform);
        int[] depths = capture.depths();
        List<Line> lines = new ArrayList<>();
        for (int number : inTreeOrder(capture.samples())) {
            Capture.Sample sample = capture.samples().get(number);
            List<Value> values = sample.values();
            lines.add(new Line(
                    sample.name(),
                    depths[number],
                    BusiestUnit.of(frame, number).orElse(""),
                    sample.count(),
                    i -> Cell.of(counters.get(i).unit(), values.get(i)),
                    i -> Cell.of(counters.get(i).unit(), sample.selves().get(i))));
        }
        return layout(counters).table(lines);
    }

    private TableLayout<Line> layout(List<Counter> counters) {
        TableLayout<Line> layout = new TableLayout<Line>()
                .depth(Line::depth)
                .text("Sample", Line::name)
                .column(Column.text("Busiest unit").unlessBlank(), line -> Cell.text(line.busiest()))
                .amounts("Runs", Unit.ITEMS, Line::runs);
        for (int i = 0; i < counters.size(); i++) {
            int counter = i;
            String name = counters.get(i).name();
            Column.Group group = groups.getOrDefault(name, new Column.Group(name, ""));
            layout.column(
                            Column.numbers("inclusive").in(group),
                            line -> line.inclusive().apply(counter))
                    .column(Column.numbers("own").in(group), line -> line.own().apply(counter));
        }
        return layout;
    }

    /** A frame lists its samples as they first began, which need not keep a parent's children together. */
    private static List<Integer> inTreeOrder(List<Capture.Sample> samples) {
        Map<Integer, List<Integer>> children = IntStream.range(0, samples.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> samples.get(i).parent()));
        List<Integer> order = new ArrayList<>();
        addChildren(Capture.NO_PARENT, children, order);
        return order;
    }

    private static void addChildren(int parent, Map<Integer, List<Integer>> children, List<Integer> order) {
        for (int child : children.getOrDefault(parent, List.of())) {
            order.add(child);
            addChildren(child, children, order);
        }
    }

    private record Line(
            String name, int depth, String busiest, double runs, IntFunction<Cell> inclusive, IntFunction<Cell> own) {}
}
