package io.github.gpa4j.internal.shared.table;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Rows under columns, ready for any renderer. Make one with a {@link TableLayout}.
 *
 * @param title its name where tables are looked up by name, as in a trace; people see its section's title
 * @param columns the columns
 * @param rows the rows
 * @param notes sentences that follow it
 */
public record Table(String title, List<Column> columns, List<Row> rows, List<String> notes) {
    /** Copies the lists, and checks that every row has a cell for each column. */
    public Table {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
        notes = List.copyOf(notes);
        for (Row row : rows) {
            if (row.cells().size() != columns.size()) {
                throw new IllegalArgumentException("The row " + row + " does not fit the columns " + columns + ".");
            }
        }
    }

    /** Returns this table with a title. */
    public Table withTitle(String other) {
        return new Table(other, columns, rows, notes);
    }

    /** Returns this table with notes. */
    public Table withNotes(List<String> others) {
        return new Table(title, columns, rows, others);
    }

    /** Returns this table as people see it: without the optional columns in which every cell is blank. */
    public Table withoutBlankColumns() {
        List<Integer> shown = IntStream.range(0, columns.size())
                .filter(i -> !columns.get(i).optional()
                        || rows.stream().anyMatch(row -> !row.cells().get(i).isBlank()))
                .boxed()
                .toList();
        List<Row> narrowed = rows.stream()
                .map(row -> new Row(
                        row.depth(), shown.stream().map(row.cells()::get).toList()))
                .toList();
        return new Table(title, shown.stream().map(columns::get).toList(), narrowed, notes);
    }

    /** Returns the table as text for a terminal. */
    @Override
    public String toString() {
        return TextRenderer.render(List.of(this));
    }
}
