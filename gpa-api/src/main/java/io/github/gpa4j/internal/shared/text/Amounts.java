package io.github.gpa4j.internal.shared.text;

import io.github.gpa4j.Unit;
import java.util.List;
import java.util.Locale;

/** Writes values for people to read, the same in every locale. */
public final class Amounts {
    private static final List<String> TIMES = List.of("ns", "us", "ms", "s");
    private static final List<String> SIZES = List.of("B", "KiB", "MiB", "GiB");

    private Amounts() {}

    /** Returns the value with its unit, or a dash for NaN. */
    public static String format(Unit unit, double value) {
        if (Double.isNaN(value)) {
            return "-";
        }
        return switch (unit) {
            case NANOSECONDS -> scaled(value, 1000, TIMES);
            case BYTES -> scaled(value, 1024, SIZES);
            case CYCLES -> number(value) + " cycles";
            case ITEMS -> number(value);
            case PERCENTAGE -> String.format(Locale.ROOT, "%,.1f%%", value);
            case RATIO -> fraction(value);
        };
    }

    /** Returns a count with its thousands separated. */
    public static String count(long count) {
        return number((double) count);
    }

    /** Returns "1 frame" or "2 frames", for a noun whose plural ends in s. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    private static String scaled(double value, int step, List<String> names) {
        double amount = value;
        int size = 0;
        while (Math.abs(amount) >= step && size < names.size() - 1) {
            amount /= step;
            size++;
        }
        return (size == 0 ? number(amount) : fraction(amount)) + " " + names.get(size);
    }

    private static String number(double value) {
        boolean whole = value == Math.rint(value) || Math.abs(value) >= 1000;
        return whole ? String.format(Locale.ROOT, "%,.0f", value) : fraction(value);
    }

    private static String fraction(double value) {
        // Two decimals would show a small value as zero.
        return String.format(Locale.ROOT, value != 0 && Math.abs(value) < 0.01 ? "%.2g" : "%,.2f", value);
    }
}
