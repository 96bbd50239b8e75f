package io.github.gpa4j.internal.planning;

import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.shared.capture.CounterIndex;

/**
 * The counters of a set that are worked out together: all of them in a session, and in a frame those whose turn it is.
 *
 * @param index the whole set
 * @param evaluation the formulas
 * @param outputs for each counter of the set, its number in the evaluation, or {@link #ABSENT}
 */
public record Readout(CounterIndex index, Evaluation evaluation, int[] outputs) {
    /** The output of a counter that is not worked out. */
    public static final int ABSENT = -1;

    /** The reason given for such a counter. */
    public static final String NOT_ITS_TURN = "it was not this counter's turn in this frame";

    /** Returns a counter's output, or {@link #ABSENT}, also for a counter number of -1. */
    public int outputOf(int counter) {
        return counter < 0 ? ABSENT : outputs[counter];
    }
}
