package io.github.gpa4j.internal.shared.table;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Lays out results: a few counters stand beside the sample tree, and many get a row each. */
public final class ResultsTable {
    /** What is said in place of a table with no rows. */
    public static final String EMPTY = "No sample ran.";

    private static final int MAX_COLUMNS = 5;
    private static final String GPU_TIME = "GPUTime";

    private ResultsTable() {}

    /**
     * Returns the tree of samples, followed by the counters if they do not fit beside it.
     *
     * @param waitingNanos how much of a sample's {@code GPUTime} was waiting, or NaN; shown if any sample has some
     */
    public static List<Table> tables(Results results, ToDoubleFunction<SampleResult> waitingNanos) {
        List<Node> nodes = flatten(results.samples());
        boolean few = results.counters().size() <= MAX_COLUMNS;
        TableLayout<Node> columns = tree(few ? results.counters() : List.of());
        boolean timed = results.counters().stream().map(Counter::name).anyMatch(GPU_TIME::equals);
        if (timed && nodes.stream().anyMatch(node -> waitingNanos.applyAsDouble(node.sample()) > 0)) {
            columns.numbers("GPU waiting", node -> node.partOfGpuTime(waitingNanos.applyAsDouble(node.sample())));
        }
        Table tree = columns.table(nodes);
        List<Table> tables = new ArrayList<>();
        tables.add(results.device().simulated() ? tree.withNotes(List.of("These values are simulated.")) : tree);
        for (int first = 0; !few && first < nodes.size(); first += MAX_COLUMNS) {
            TableLayout<Counter> layout = new TableLayout<Counter>().text("Counter", Counter::name);
            for (Node node : nodes.subList(first, Math.min(first + MAX_COLUMNS, nodes.size()))) {
                layout.numbers(node.sample().path(), node::cell);
            }
            tables.add(layout.table(results.counters()));
        }
        return tables;
    }

    /** Returns some samples and all those inside them, each before its children. */
    public static List<Node> flatten(List<SampleResult> outermost) {
        List<Node> nodes = new ArrayList<>();
        addAll(outermost, 0, nodes);
        return nodes;
    }

    private static void addAll(List<SampleResult> samples, int depth, List<Node> nodes) {
        for (SampleResult sample : samples) {
            nodes.add(new Node(sample, depth));
            addAll(sample.children(), depth + 1, nodes);
        }
    }

    private static TableLayout<Node> tree(List<Counter> counters) {
        TableLayout<Node> layout = new TableLayout<Node>()
                .depth(Node::depth)
                .text("Sample", Node::label)
                .amounts("CPU time", Unit.NANOSECONDS, node ->
                        (double) node.sample().cpuTime().toNanos());
        counters.forEach(counter -> layout.numbers(counter.name(), node -> node.cell(counter)));
        return layout;
    }

    /**
     * A sample in its tree.
     *
     * @param sample the sample
     * @param depth how many samples it lies inside
     */
    public record Node(SampleResult sample, int depth) {
        private String label() {
            return sample.name() + (sample.count() > 1 ? " (x" + sample.count() + ")" : "");
        }

        private Cell cell(Counter counter) {
            return Cell.of(counter.unit(), sample.value(counter.name()));
        }

        /** A part is as doubtful as the whole. */
        private Cell partOfGpuTime(double nanos) {
            Value time = sample.value(GPU_TIME);
            return Double.isNaN(nanos) || Double.isNaN(time.asDouble())
                    ? Cell.of(Unit.NANOSECONDS, Double.NaN)
                    : new Cell.Amount(Unit.NANOSECONDS, nanos, time.status(), time.reason());
        }
    }
}
