package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.Value;
import java.util.Arrays;

/** What an {@link Evaluation} gave for each sample, one sample's outputs after another's. Reused. */
public final class EvaluatedValues {
    private static final Value.Status[] STATUSES = Value.Status.values();

    private final Evaluation.Size room;
    private int capacity;
    private int samples;
    private int outputs;
    private int inputs;
    private double[] numbers = {};
    private byte[] statuses = {};
    private String[] reasons = {};
    private double[] totals = {};

    /** Makes a table that serves any evaluation of this size or less. */
    public EvaluatedValues(Evaluation.Size room) {
        this.room = room;
    }

    /** Makes room for so many samples of an evaluation. What the table held means nothing afterwards. */
    public void resize(Evaluation evaluation, int sampleCount) {
        if (sampleCount > capacity) {
            capacity = Math.max(sampleCount, 2 * capacity);
            numbers = new double[capacity * room.outputs()];
            statuses = new byte[numbers.length];
            reasons = new String[numbers.length];
            totals = new double[capacity * room.inputs()];
        }
        samples = sampleCount;
        outputs = evaluation.size().outputs();
        inputs = evaluation.size().inputs();
    }

    /** Returns a copy that later evaluations leave alone. */
    public EvaluatedValues copy() {
        EvaluatedValues copy = new EvaluatedValues(room);
        copy.samples = samples;
        copy.outputs = outputs;
        copy.inputs = inputs;
        copy.numbers = Arrays.copyOf(numbers, samples * outputs);
        copy.statuses = Arrays.copyOf(statuses, samples * outputs);
        copy.reasons = Arrays.copyOf(reasons, samples * outputs);
        copy.totals = Arrays.copyOf(totals, samples * inputs);
        return copy;
    }

    /** Returns an output's value, or NaN. */
    public double number(int sample, int output) {
        return numbers[sample * outputs + output];
    }

    /** Returns an output's status. */
    public Value.Status status(int sample, int output) {
        return STATUSES[statuses[sample * outputs + output]];
    }

    /** Returns the reason for an output's status. */
    public String reason(int sample, int output) {
        return status(sample, output) == Value.Status.MEASURED ? "" : reasons[sample * outputs + output];
    }

    /** Returns an input's total over the chip, or NaN if it was not read. */
    public double total(int sample, int input) {
        return totals[sample * inputs + input];
    }

    /** Sets an output. The number is dropped under a status that has none. */
    public void set(int sample, int output, double number, Value.Status status, String reason) {
        int at = sample * outputs + output;
        numbers[at] = status.compareTo(Value.Status.UNDEFINED) >= 0 ? Double.NaN : number;
        statuses[at] = (byte) status.ordinal();
        reasons[at] = reason;
    }

    /** Returns the array of all numbers, for copying many at once. */
    public double[] numbers() {
        return numbers;
    }

    /** Returns the ordinals of the statuses that go with {@link #numbers}. */
    public byte[] statuses() {
        return statuses;
    }

    void setMeasured(int sample, int output, double number) {
        numbers[sample * outputs + output] = number;
        statuses[sample * outputs + output] = 0;
    }

    void setTotal(int sample, int input, double total) {
        totals[sample * inputs + input] = total;
    }
}
