package io.github.gpa4j.report.internal.model;

/**
 * The stretch between two buffer swaps, as the agent saw it. A figure that is unknown is -1.
 *
 * @param index how many swaps came before
 * @param startNanos when it began
 * @param durationNanos how long it took
 * @param calls the GL calls in it
 * @param draws the draws among them
 * @param glNanos the time inside those calls
 * @param busyNanos the time before the closing swap in which the render thread ran or was ready to
 * @param disturbed whether its time is left out of statistics: it held the game's start-up, read hardware counters, or
 *     was sampled draw by draw
 */
public record Swap(
        long index,
        long startNanos,
        long durationNanos,
        long calls,
        long draws,
        long glNanos,
        long busyNanos,
        boolean disturbed) {}
