package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.TextTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Rows of text and numbers under a title.
 *
 * @param title what it shows
 * @param columns those of text first
 * @param rows a {@link String} for each column of text, and a {@link Number}, NaN if unknown, for each other
 */
public record Table(String title, List<Column> columns, List<List<Object>> rows) {
    /** Returns the table as aligned text, without the columns in which every number is unknown. */
    public String text() {
        List<Integer> shown = knownColumns();
        TextTable table = new TextTable(
                (int) columns.stream().filter(column -> column.unit().isEmpty()).count());
        table.row(shown.stream().map(i -> columns.get(i).title()).toList());
        for (List<Object> row : rows) {
            table.row(shown.stream().map(i -> columns.get(i).format(row.get(i))).toList());
        }
        return table.toString();
    }

    /** Returns the numbers of the columns that have something to show. */
    public List<Integer> knownColumns() {
        return IntStream.range(0, columns.size())
                .filter(i -> rows.stream()
                        .anyMatch(row -> !(row.get(i) instanceof Number number && Double.isNaN(number.doubleValue()))))
                .boxed()
                .toList();
    }

    /**
     * One column.
     *
     * @param title its heading
     * @param unit the unit of its numbers, or nothing for text
     */
    public record Column(String title, Optional<Unit> unit) {
        static Column text(String title) {
            return new Column(title, Optional.empty());
        }

        static Column of(String title, Unit unit) {
            return new Column(title, Optional.of(unit));
        }

        private String format(Object cell) {
            return cell instanceof Number number ? unit.orElseThrow().format(number.doubleValue()) : cell.toString();
        }
    }
}
