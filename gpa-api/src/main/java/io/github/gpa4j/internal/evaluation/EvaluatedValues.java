package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.Value;

/** What an {@link Evaluation} gave for one sample. Reused. */
public final class EvaluatedValues {
    private static final Value.Status[] STATUSES = Value.Status.values();

    private final double[] numbers;
    private final byte[] statuses;
    private final String[] reasons;
    private final double[] totals;

    /** Makes room for an evaluation of this size or less. */
    public EvaluatedValues(Evaluation.Size size) {
        this(
                new double[size.outputs()],
                new byte[size.outputs()],
                new String[size.outputs()],
                new double[size.inputs()]);
    }

    private EvaluatedValues(double[] numbers, byte[] statuses, String[] reasons, double[] totals) {
        this.numbers = numbers;
        this.statuses = statuses;
        this.reasons = reasons;
        this.totals = totals;
    }

    /** Returns a copy that later evaluations leave alone. */
    public EvaluatedValues copy() {
        return new EvaluatedValues(numbers.clone(), statuses.clone(), reasons.clone(), totals.clone());
    }

    /** Returns an output's value, or NaN. */
    public double number(int output) {
        return numbers[output];
    }

    /** Returns an output's status. */
    public Value.Status status(int output) {
        return STATUSES[statuses[output]];
    }

    /** Returns the reason for an output's status. */
    public String reason(int output) {
        return statuses[output] == 0 ? "" : reasons[output];
    }

    /** Returns an input's total over the chip, or NaN if it was not read. */
    public double total(int input) {
        return totals[input];
    }

    /** Sets an output. The number is dropped under a status that has none. */
    public void set(int output, double number, Value.Status status, String reason) {
        numbers[output] = status.compareTo(Value.Status.UNDEFINED) >= 0 ? Double.NaN : number;
        statuses[output] = (byte) status.ordinal();
        reasons[output] = reason;
    }

    void setMeasured(int output, double number) {
        numbers[output] = number;
        statuses[output] = 0;
    }

    double[] totals() {
        return totals;
    }
}
