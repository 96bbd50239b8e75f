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
        return append(new StringBuilder(), unit, value).toString();
    }

    /** Appends {@link #format}. It allocates nothing, so that the overlay can use it, unless the value is absurd. */
    public static StringBuilder append(StringBuilder text, Unit unit, double value) {
        if (Double.isNaN(value)) {
            return text.append('-');
        }
        return switch (unit) {
            case NANOSECONDS -> scaled(text, value, 1000, TIMES);
            case BYTES -> scaled(text, value, 1024, SIZES);
            case CYCLES -> number(text, value).append(" cycles");
            case ITEMS -> number(text, value);
            case PERCENTAGE -> fixed(text, value, 1).append('%');
            case RATIO -> fraction(text, value);
        };
    }

    /** Returns a count with its thousands separated. */
    public static String count(long count) {
        return format(Unit.ITEMS, (double) count);
    }

    /** Returns "1 frame" or "2 frames", for a noun whose plural ends in s. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    private static StringBuilder scaled(StringBuilder text, double value, int step, List<String> names) {
        double amount = value;
        int size = 0;
        while (Math.abs(amount) >= step && size < names.size() - 1) {
            amount /= step;
            size++;
        }
        return (size == 0 ? number(text, amount) : fraction(text, amount))
                .append(' ')
                .append(names.get(size));
    }

    private static StringBuilder number(StringBuilder text, double value) {
        boolean whole = value == Math.rint(value) || Math.abs(value) >= 1000;
        return whole ? fixed(text, value, 0) : fraction(text, value);
    }

    private static StringBuilder fraction(StringBuilder text, double value) {
        if (value == 0 || Math.abs(value) >= 0.01) {
            return fixed(text, value, 2);
        }
        // Two decimals would show a small value as zero, so it gets two significant digits.
        int exponent = (int) Math.floor(Math.log10(Math.abs(value)));
        if (exponent >= -4) {
            return fixed(text, value, 1 - exponent);
        }
        return fixed(text, value / Math.pow(10, exponent), 1)
                .append(exponent > -10 ? "e-0" : "e-")
                .append(-exponent);
    }

    /** Appends a number with so many decimals, and commas between its thousands. */
    private static StringBuilder fixed(StringBuilder text, double value, int decimals) {
        double shifted = Math.abs(value) * Math.pow(10, decimals);
        if (!(shifted < 1e15)) {
            return text.append(String.format(Locale.ROOT, "%,." + decimals + "f", value));
        }
        // 1.005 is stored a hair too low, and people expect it to round up.
        long digits = Math.round(Math.nextUp(shifted));
        int start = text.append(value < 0 ? "-" : "").length();
        for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
            if (place > 0 && place >= decimals && (place - decimals) % 3 == 0) {
                text.insert(start, place == decimals ? '.' : ',');
            }
            text.insert(start, (char) ('0' + digits % 10));
        }
        return text;
    }
}
