package io.github.gpa4j.internal.shared.table;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import java.util.Locale;

/** One cell of a table: text, or an amount that knows its unit and how far to trust it. */
public sealed interface Cell {
    /** A cell with nothing in it. */
    Cell EMPTY = new Text("");

    /** Returns a cell of text. It may be a user's: each renderer escapes it for its own medium. */
    static Cell text(String text) {
        return new Text(text);
    }

    /** Returns a counter's value with its status and reason. */
    static Cell of(Unit unit, Value value) {
        return new Amount(unit, value.asDouble(), value.status(), value.reason());
    }

    /** Returns a measured amount, or a missing one for NaN. */
    static Cell of(Unit unit, double value) {
        return statistic(unit, value, false);
    }

    /** Returns a figure worked out from many values, which is an estimate if any of them was; missing for NaN. */
    static Cell statistic(Unit unit, double value, boolean estimated) {
        Value.Status known = estimated ? Value.Status.ESTIMATED : Value.Status.MEASURED;
        return new Amount(unit, value, Double.isNaN(value) ? Value.Status.MISSING : known, "");
    }

    /** Returns whether the cell has neither text nor a number. */
    boolean isBlank();

    /** Returns the cell as people read it, with its unit and the sign of its status. Text is not yet escaped. */
    String format();

    /**
     * Text.
     *
     * @param text the text as it was given
     */
    record Text(String text) implements Cell {
        @Override
        public boolean isBlank() {
            return text.isEmpty();
        }

        @Override
        public String format() {
            return text;
        }
    }

    /**
     * A number.
     *
     * @param unit its unit
     * @param value the number, or NaN if there is none
     * @param status how far to trust it
     * @param reason why it has that status, or empty; it becomes a footnote or a tooltip
     */
    record Amount(Unit unit, double value, Value.Status status, String reason) implements Cell {
        @Override
        public boolean isBlank() {
            return Double.isNaN(value);
        }

        @Override
        public String format() {
            return isBlank() ? "-" : mark() + unit.format(value);
        }

        /** Returns the sign of the status. The page's script has the same signs. */
        public String mark() {
            return markOf(status);
        }

        /** Returns the sign of any status. */
        public static String markOf(Value.Status status) {
            return switch (status) {
                case MEASURED -> "";
                case ESTIMATED -> "~";
                case SUSPECT -> "?";
                case UNDEFINED, MISSING -> "-";
            };
        }

        /** Returns the status and its reason in words, or nothing if there is no reason. */
        public String note() {
            return reason.isEmpty() ? "" : status.name().toLowerCase(Locale.ROOT) + ": " + reason;
        }
    }
}
