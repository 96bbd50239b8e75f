package io.github.gpa4j.gl.internal.overlay;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.text.Amounts;

/** One figure's median over the last period, and the values that are being gathered for the next. */
final class RecentFigure {
    /** Hardware counters take turns, so a period may have no value of one. Past this, the last is too old to show. */
    private static final int MAX_AGE = 4;

    private final Distribution values = Distribution.exact();
    private boolean suspect;
    private double median = Double.NaN;
    private Value.Status status = Value.Status.MISSING;
    private int age;

    void add(double value, Value.Status valueStatus) {
        values.add(value, valueStatus);
        suspect |= valueStatus == Value.Status.SUSPECT;
    }

    void endPeriod() {
        if (values.count() > 0 || Double.isNaN(median) || ++age > MAX_AGE) {
            median = values.median();
            status = values.count() == 0 && suspect ? Value.Status.SUSPECT : values.status();
            age = 0;
        }
        values.clear();
        suspect = false;
    }

    double median() {
        return median;
    }

    /** Appends the median after the sign of its status, or the sign alone if no value could be used. */
    void appendTo(StringBuilder text, Unit unit) {
        text.append(Cell.Amount.markOf(status));
        if (!Double.isNaN(median)) {
            Amounts.append(text, unit, median);
        }
    }
}
