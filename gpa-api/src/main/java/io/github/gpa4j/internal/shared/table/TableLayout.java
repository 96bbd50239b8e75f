package io.github.gpa4j.internal.shared.table;

import io.github.gpa4j.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * Says how items become rows. Each column is one call, which gives both its heading and its cells.
 *
 * @param <T> what a row stands for
 */
public final class TableLayout<T> {
    private final List<Column> columns = new ArrayList<>();
    private final List<Function<? super T, Cell>> cells = new ArrayList<>();
    private ToIntFunction<? super T> depth = item -> 0;

    /** Starts with no column. */
    public TableLayout() {}

    /** Adds a column of any kind. */
    public TableLayout<T> column(Column column, Function<? super T, Cell> cell) {
        columns.add(column);
        cells.add(cell);
        return this;
    }

    /** Adds a column of text. */
    public TableLayout<T> text(String title, Function<? super T, String> text) {
        return column(Column.text(title), item -> Cell.text(text.apply(item)));
    }

    /** Adds a column of numbers whose cells have their own unit or status. */
    public TableLayout<T> numbers(String title, Function<? super T, Cell> cell) {
        return column(Column.numbers(title), cell);
    }

    /** Adds a column of measured amounts, with NaN for those that are not known. */
    public TableLayout<T> amounts(String title, Unit unit, ToDoubleFunction<? super T> amount) {
        return amounts(Column.numbers(title), unit, amount);
    }

    /** Adds a column of measured amounts, with NaN for those that are not known. */
    public TableLayout<T> amounts(Column column, Unit unit, ToDoubleFunction<? super T> amount) {
        return column(column, item -> Cell.of(unit, amount.applyAsDouble(item)));
    }

    /** Sets how far each row is indented. */
    public TableLayout<T> depth(ToIntFunction<? super T> ofItem) {
        depth = ofItem;
        return this;
    }

    /** Returns the columns so far. */
    public List<Column> columns() {
        return List.copyOf(columns);
    }

    /** Returns one row, for tables too long to hold in memory. */
    public Row row(T item) {
        List<Cell> made = new ArrayList<>(cells.size());
        cells.forEach(cell -> made.add(cell.apply(item)));
        return new Row(depth.applyAsInt(item), made);
    }

    /** Returns a table with a row for each item. */
    public Table table(Collection<? extends T> items) {
        return new Table("", columns, items.stream().map(this::row).toList(), List.of());
    }
}
