package io.github.gpa4j.cli;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.table.Marks;
import io.github.gpa4j.internal.shared.table.TextTable;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counters down the page under their groups' names, a column for each thing measured, and the doubts as footnotes. */
public final class CounterTable {
    private final List<Counter> counters;
    private final List<String> headings = new ArrayList<>();
    private final List<Function<String, Value>> columns = new ArrayList<>();

    /** Starts a table with a row for each counter. */
    public CounterTable(List<Counter> counters) {
        this.counters = counters;
    }

    /** Adds a column, given how to find a counter's value by its name. */
    public CounterTable column(String heading, Function<String, Value> values) {
        headings.add(heading);
        columns.add(values);
        return this;
    }

    /** Every group repeats the headings, so that they are in sight however long the table is. */
    @Override
    public String toString() {
        Map<String, List<Counter>> groups = counters.stream()
                .collect(Collectors.groupingBy(Counter::group, LinkedHashMap::new, Collectors.toList()));
        Map<Value.Status, Set<String>> doubts = new EnumMap<>(Value.Status.class);
        TextTable table = new TextTable(1);
        groups.forEach((group, members) -> {
            table.row();
            table.row(Stream.concat(Stream.of(group), headings.stream()).toList());
            members.forEach(counter -> table.row(row(counter, doubts)));
        });
        StringBuilder text = new StringBuilder(table.toString());
        if (!doubts.isEmpty()) {
            text.append('\n');
        }
        doubts.forEach((status, reasons) -> reasons.forEach(reason -> text.append(Marks.of(status))
                .append(' ')
                .append(status.name().toLowerCase(Locale.ROOT))
                .append(": ")
                .append(Names.printable(reason))
                .append('\n')));
        return text.toString();
    }

    private List<String> row(Counter counter, Map<Value.Status, Set<String>> doubts) {
        List<String> cells = new ArrayList<>();
        // Said once beside the name, the unit would otherwise double the width of every column.
        boolean cycles = counter.unit() == Unit.CYCLES;
        cells.add("  " + counter.name() + (cycles && !counter.name().contains("Cycles") ? " (cycles)" : ""));
        for (Function<String, Value> column : columns) {
            Value value = column.apply(counter.name());
            cells.add(Marks.value(cycles ? Unit.ITEMS : counter.unit(), value));
            if (value.status() != Value.Status.MEASURED) {
                doubts.computeIfAbsent(value.status(), status -> new LinkedHashSet<>())
                        .add(value.reason());
            }
        }
        return cells;
    }
}
