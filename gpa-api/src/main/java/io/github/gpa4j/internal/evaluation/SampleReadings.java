package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.Value;
import java.util.Arrays;

/** The readings of one sample, added up over its spans, and the gravest doubt about each input. Reused. */
public final class SampleReadings {
    private final double[] readings;
    private final InputDoubt[] doubts;
    private final String[] reasons;
    private boolean doubted;

    /** Makes room for an evaluation of this size or less. */
    public SampleReadings(Evaluation.Size size) {
        readings = new double[size.readings()];
        doubts = new InputDoubt[size.inputs()];
        reasons = new String[size.inputs()];
        Arrays.fill(doubts, InputDoubt.NONE);
    }

    /** Forgets everything, for use with this evaluation. */
    public void clear(Evaluation evaluation) {
        Arrays.fill(readings, 0, evaluation.size().readings(), 0);
        if (doubted) {
            Arrays.fill(doubts, InputDoubt.NONE);
            doubted = false;
        }
    }

    /** Adds to the reading at an offset that {@link Evaluation#offset} gave. */
    public void add(int offset, double amount) {
        readings[offset] += amount;
    }

    /** Adds one span's value to the weighted mean at an offset. */
    public void addWeighted(int offset, double value, double weight) {
        readings[offset] += value * weight;
        readings[offset + 1] += weight;
    }

    /** Records a doubt, unless there is already one as grave. */
    public void doubt(int input, InputDoubt doubt, String reason) {
        if (doubt.compareTo(doubts[input]) > 0) {
            doubts[input] = doubt;
            reasons[input] = reason;
            doubted = true;
        }
    }

    /** Adds a child's readings, and takes on its doubts. */
    public void include(SampleReadings child, Evaluation evaluation) {
        for (int i = 0, end = evaluation.size().readings(); i < end; i++) {
            readings[i] += child.readings[i];
        }
        for (int input = 0; child.doubted && input < evaluation.size().inputs(); input++) {
            if (child.doubts[input] == InputDoubt.UNMATCHED) {
                doubt(input, InputDoubt.SUSPECT, "a sample inside it did not run alike in every pass");
            } else {
                doubt(input, child.doubts[input], child.reasons[input]);
            }
        }
    }

    /** Replaces one input, its doubt included, by the input of other readings that has the same raw counter. */
    public void copy(Evaluation layout, int input, SampleReadings source, Evaluation sourceLayout, int sourceInput) {
        int length = layout.offset(input + 1) - layout.offset(input);
        System.arraycopy(source.readings, sourceLayout.offset(sourceInput), readings, layout.offset(input), length);
        doubts[input] = InputDoubt.NONE;
        doubt(input, source.doubts[sourceInput], source.reasons[sourceInput]);
    }

    /** Returns the status that an input's doubt gives a value. */
    public Value.Status statusOf(int input) {
        return doubts[input].status();
    }

    double[] readings() {
        return readings;
    }

    boolean doubted() {
        return doubted;
    }

    InputDoubt doubtOf(int input) {
        return doubts[input];
    }

    String reasonOf(int input) {
        return reasons[input];
    }
}
