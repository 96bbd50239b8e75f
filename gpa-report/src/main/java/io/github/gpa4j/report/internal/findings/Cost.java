package io.github.gpa4j.report.internal.findings;

/** What a finding costs: time in every frame, time in a few frames, or memory. */
public sealed interface Cost {
    /**
     * Time that a typical frame loses.
     *
     * @param nanos the time in one frame
     */
    record Steady(double nanos) implements Cost {}

    /**
     * Time that a few frames lose.
     *
     * @param frames how many frames were hit
     * @param worstNanos the most that this cause took in one of them
     * @param totalNanos what it took in all of them
     */
    record Hitches(long frames, double worstNanos, double totalNanos) implements Cost {}

    /**
     * Objects that grow without bound. The rule must have seen them keep growing, since any amount is reported.
     *
     * @param objects how many have piled up so far
     * @param bytes their size, or 0 if they have none to speak of
     */
    record Growth(long objects, long bytes) implements Cost {}
}
