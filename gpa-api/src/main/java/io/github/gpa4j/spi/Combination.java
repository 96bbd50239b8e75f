package io.github.gpa4j.spi;

/** How the readings of an event in several spans make one value. The core works it out from the definitions. */
public sealed interface Combination {
    /** They add up. */
    Combination SUM = new Sum();

    /** They cannot be combined, so a sample of several spans has no value. */
    Combination NONE = new None();

    /** The type of {@link #SUM}. */
    record Sum() implements Combination {}

    /** The type of {@link #NONE}. */
    record None() implements Combination {}

    /**
     * Their mean, in which each span counts for as much as another event's reading in it. Both have one reading.
     *
     * @param weight that event, such as the clock cycles that a percentage is a share of
     */
    record Mean(Event weight) implements Combination {}
}
