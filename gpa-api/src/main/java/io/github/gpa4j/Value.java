package io.github.gpa4j;

import java.util.Map;

/** A counter's value and how far to trust it. Immutable. Zero is never a stand-in for "unknown". */
public interface Value {
    /** Returns the value in the counter's unit, or NaN when it is {@code UNDEFINED} or {@code MISSING}. */
    double asDouble();

    /** Returns how far to trust the value. */
    Status status();

    /** Returns the reason for the status in words. It is empty only for {@code MEASURED}. */
    String reason();

    /** Returns each raw counter behind the value, as a total over the chip; NaN where it was not read. */
    Map<String, Double> inputs();

    /** How far to trust a value. Where several apply, the last in this list wins. */
    enum Status {
        /** All its inputs were read. */
        MEASURED,
        /** Scaled up from part of the chip, a maximum taken from sums, or made of inputs from different frames. */
        ESTIMATED,
        /** Read, but implausible or disturbed. */
        SUSPECT,
        /** The formula divides by zero: with no cache requests there is no hit rate. */
        UNDEFINED,
        /** Not measured. */
        MISSING
    }
}
