package io.github.gpa4j.internal.offer;

import org.jspecify.annotations.Nullable;

/**
 * What came of looking for a counter.
 *
 * @param counter the counter, if it is on offer
 * @param problem otherwise a sentence that says why not
 * @param misspelt whether no device at all has a counter of that name
 */
public record Lookup(@Nullable OfferedCounter counter, String problem, boolean misspelt) {
    /** Returns the counter, or throws an {@link IllegalArgumentException} with the problem. */
    public OfferedCounter require() {
        if (counter == null) {
            throw new IllegalArgumentException(problem);
        }
        return counter;
    }
}
