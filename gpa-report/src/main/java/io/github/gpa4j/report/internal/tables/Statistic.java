package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Amounts;
import java.util.function.Function;

/** The figures that a report gives for every distribution. */
public enum Statistic {
    /** The mean. */
    MEAN,
    /** The median. */
    MEDIAN,
    /** The 95th percentile. */
    P95,
    /** The 99th percentile. */
    P99,
    /** The maximum. */
    MAX;

    /** Adds a column for each statistic, and two that count the values. */
    static <T> TableLayout<T> addColumns(
            TableLayout<T> layout, Function<T, Unit> unit, Function<T, Distribution> distribution) {
        for (Statistic statistic : values()) {
            layout.numbers(Values.word(statistic), item -> statistic.cell(unit.apply(item), distribution.apply(item)));
        }
        return layout.amounts("values", Unit.ITEMS, item ->
                        (double) distribution.apply(item).count())
                .amounts("left out", Unit.ITEMS, item ->
                        (double) distribution.apply(item).leftOut());
    }

    /** Returns this figure of some values. */
    public double of(Distribution values) {
        return switch (this) {
            case MEAN -> values.mean();
            case MEDIAN -> values.median();
            case P95 -> values.percentile(95);
            case P99 -> values.percentile(99);
            case MAX -> values.percentile(100);
        };
    }

    Cell cell(Unit unit, Distribution values) {
        return new Cell.Amount(unit, of(values), values.status(), "");
    }

    /** Returns the figure with a note of what it rests on, for a table that has no columns to say so. */
    Cell explainedCell(Unit unit, Distribution values) {
        String basis = values.count() == 0
                ? "no trustworthy value"
                : Values.word(this) + " of " + Amounts.count(values.count(), "value");
        String leftOut = values.leftOut() == 0
                ? ""
                : "; " + Amounts.count(values.leftOut()) + " more are left out as suspect, undefined or missing";
        return new Cell.Amount(unit, of(values), values.status(), basis + leftOut);
    }
}
