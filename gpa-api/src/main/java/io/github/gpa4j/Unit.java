package io.github.gpa4j;

import io.github.gpa4j.internal.shared.text.Amounts;

/** What a counter's value is measured in. */
public enum Unit {
    /** A time. */
    NANOSECONDS,
    /** GPU clock cycles. */
    CYCLES,
    /** An amount of data. */
    BYTES,
    /** A number of things, or a mean number of them. */
    ITEMS,
    /** A share, from 0 to 100. */
    PERCENTAGE,
    /** One amount over another, such as instructions for each cycle, or a frequency. */
    RATIO;

    /** Returns the value for people to read, such as {@code 1.25 ms}, the same in every locale. */
    public String format(double value) {
        return Amounts.format(this, value);
    }
}
