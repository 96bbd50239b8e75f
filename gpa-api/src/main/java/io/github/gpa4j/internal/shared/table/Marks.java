package io.github.gpa4j.internal.shared.table;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;

/** The signs by which every table says how far to trust a value. The page's script has the same ones. */
public final class Marks {
    private Marks() {}

    /** Returns the sign of a status. */
    public static String of(Value.Status status) {
        return switch (status) {
            case MEASURED -> "";
            case ESTIMATED -> "~";
            case SUSPECT -> "?";
            case UNDEFINED, MISSING -> "-";
        };
    }

    /** Returns a value behind its sign, or the sign alone if it has no number. */
    public static String value(Unit unit, Value value) {
        return of(value.status()) + (Double.isNaN(value.asDouble()) ? "" : unit.format(value.asDouble()));
    }

    /** Returns a statistic, marked if an estimate entered it. */
    public static String figure(Unit unit, double figure, boolean estimated) {
        return (estimated ? of(Value.Status.ESTIMATED) : "") + unit.format(figure);
    }
}
