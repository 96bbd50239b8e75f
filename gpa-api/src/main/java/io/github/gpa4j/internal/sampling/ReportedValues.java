package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import java.util.BitSet;

/** Values that a back end gave ready-made for samples, in place of their formulas. Reused. */
final class ReportedValues {
    private static final String WITH_CHILDREN_ONLY = "it was given only for the sample with its children";

    private final EvaluatedValues stated;
    /** A bit for each output of each sample. */
    private final BitSet given = new BitSet();

    ReportedValues(Evaluation.Size room) {
        stated = new EvaluatedValues(room);
    }

    void clear() {
        given.clear();
    }

    /** Marks one output of a sample as stated, and returns the table in which to set it. */
    EvaluatedValues give(Evaluation evaluation, int sampleCount, int sample, int output) {
        stated.resize(evaluation, sampleCount);
        given.set(sample * evaluation.size().outputs() + output);
        return stated;
    }

    /** Replaces the formulas' results. What was wrong with a counter's inputs, as when they were lost, still holds. */
    void applyTo(EvaluatedValues inclusive, Evaluation evaluation, SampleReadings sums) {
        for (int bit = given.nextSetBit(0); bit >= 0; bit = given.nextSetBit(bit + 1)) {
            int sample = bit / evaluation.size().outputs();
            int output = bit % evaluation.size().outputs();
            Value.Status status = stated.status(sample, output);
            inclusive.set(sample, output, stated.number(sample, output), status, stated.reason(sample, output));
            evaluation.applyDoubts(sums, sample, output, inclusive);
        }
    }

    /** Withdraws the own values of a sample with children, since a stated value cannot be split. */
    void withdrawFrom(EvaluatedValues own, int sample, Evaluation evaluation) {
        int outputs = evaluation.size().outputs();
        for (int output = 0; !given.isEmpty() && output < outputs; output++) {
            if (given.get(sample * outputs + output)) {
                own.set(sample, output, Double.NaN, Value.Status.MISSING, WITH_CHILDREN_ONLY);
            }
        }
    }
}
