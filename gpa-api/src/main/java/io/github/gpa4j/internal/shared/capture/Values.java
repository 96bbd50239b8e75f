package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Value;
import java.util.Locale;
import java.util.Map;

/** Makes and judges the values of a capture. */
public final class Values {
    private Values() {}

    /** Returns a value whose number agrees with its status: finite where it has one, and otherwise NaN. */
    public static Value of(double number, Value.Status status, String reason) {
        return new CapturedValue(number, status, reason, Map.of());
    }

    /** Returns whether a value may enter statistics. */
    public static boolean usable(Value value) {
        return value.status() == Value.Status.MEASURED || value.status() == Value.Status.ESTIMATED;
    }

    /** Returns the word for a status, a unit or any other constant in files and reports. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
