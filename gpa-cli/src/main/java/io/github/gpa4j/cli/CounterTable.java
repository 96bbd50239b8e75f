package io.github.gpa4j.cli;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.table.TextRenderer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Counters down the page under their groups' names, a column for each thing measured, and the doubts as footnotes. */
public final class CounterTable {
    private final List<Counter> counters;
    private final List<Map.Entry<String, Function<String, Value>>> columns = new ArrayList<>();

    /** Starts a table with a row for each counter. */
    public CounterTable(List<Counter> counters) {
        this.counters = counters;
    }

    /** Adds a column, given how to find a counter's value by its name. */
    public CounterTable column(String heading, Function<String, Value> values) {
        columns.add(Map.entry(heading, values));
        return this;
    }

    /** Every group repeats the headings, so that they are in sight however long the table is. */
    @Override
    public String toString() {
        Map<String, List<Counter>> groups = counters.stream()
                .collect(Collectors.groupingBy(Counter::group, LinkedHashMap::new, Collectors.toList()));
        List<Table> parts = new ArrayList<>();
        groups.forEach((group, members) -> parts.add(layout(group).table(members)));
        return TextRenderer.renderAligned(parts);
    }

    private TableLayout<Counter> layout(String group) {
        TableLayout<Counter> layout =
                new TableLayout<Counter>().depth(counter -> 1).text(group, CounterTable::label);
        columns.forEach(column -> layout.numbers(
                column.getKey(),
                counter -> Cell.of(
                        counter.unit() == Unit.CYCLES ? Unit.ITEMS : counter.unit(),
                        column.getValue().apply(counter.name()))));
        return layout;
    }

    /** The word "cycles" stands once beside the name, since it would double the width of every column. */
    private static String label(Counter counter) {
        boolean unsaid = counter.unit() == Unit.CYCLES && !counter.name().contains("Cycles");
        return counter.name() + (unsaid ? " (cycles)" : "");
    }
}
