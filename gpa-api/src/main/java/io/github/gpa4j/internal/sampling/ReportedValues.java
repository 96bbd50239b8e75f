package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import java.util.Arrays;

/** Values that a back end gave ready-made for one sample, in place of their formulas. Reused. */
final class ReportedValues {
    private final EvaluatedValues stated;
    private final boolean[] given;

    ReportedValues(Evaluation.Size size) {
        stated = new EvaluatedValues(size);
        given = new boolean[size.outputs()];
    }

    void clear() {
        Arrays.fill(given, false);
    }

    void set(int output, double number, Value.Status status, String reason) {
        given[output] = true;
        stated.set(output, number, status, reason);
    }

    /** Replaces the formulas' results. What was wrong with a counter's inputs, as when they were lost, still holds. */
    void applyTo(EvaluatedValues inclusive, Evaluation evaluation, SampleReadings sums) {
        for (int output = 0; output < evaluation.size().outputs(); output++) {
            if (given[output]) {
                inclusive.set(output, stated.number(output), stated.status(output), stated.reason(output));
                evaluation.applyDoubts(sums, output, inclusive);
            }
        }
    }

    /** Withdraws the own values of a sample with children, since a stated value cannot be split. */
    void withdrawFrom(EvaluatedValues own, Evaluation evaluation) {
        for (int output = 0; output < evaluation.size().outputs(); output++) {
            if (given[output]) {
                own.set(output, Double.NaN, Value.Status.MISSING, "it was given only for the sample with its children");
            }
        }
    }
}
