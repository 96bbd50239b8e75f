package io.github.gpa4j.internal.counters;

import org.jspecify.annotations.Nullable;

/**
 * What came of looking for a counter.
 *
 * @param counter the counter, if it is on offer
 * @param problem otherwise a sentence that says why not
 * @param cause the part of that sentence that names neither this counter nor the device
 * @param outcome the kind of answer
 */
public record Lookup(@Nullable AvailableCounter counter, String problem, String cause, Outcome outcome) {
    Lookup(@Nullable AvailableCounter counter, String problem, Outcome outcome) {
        this(counter, problem, problem, outcome);
    }

    /** The kinds of answer. */
    public enum Outcome {
        OFFERED,
        /** This device lacks it. */
        LACKING,
        /** Its formula gives a value for each copy of a block, which is a fault in the definition. */
        UNREDUCED,
        /** No device at all has a counter of that name. */
        MISSPELT
    }

    /** Returns the counter, or throws an {@link IllegalArgumentException} with the problem. */
    public AvailableCounter require() {
        if (counter == null) {
            throw new IllegalArgumentException(problem);
        }
        return counter;
    }
}
