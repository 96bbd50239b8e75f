package io.github.gpa4j.internal.evaluation;

import java.util.Arrays;

/**
 * Straight-line code over one array of registers, in which a vector is a run of neighbours. A division by zero gives
 * NaN, which every later step passes on. Not thread-safe.
 */
final class Program {
    static final int ADD = 0;
    static final int SUBTRACT = 1;
    static final int MULTIPLY = 2;
    static final int DIVIDE = 3;
    static final int MIN = 4;
    static final int MAX = 5;
    /** The first operand where the second is not zero; zero elsewhere. */
    static final int WHERE = 6;
    /** The first operand where the second is zero; zero elsewhere. */
    static final int UNLESS = 7;

    static final int LOAD = 8;
    static final int REPEAT = 9;
    static final int SUM_OF = 10;
    static final int MIN_OF = 11;
    static final int MAX_OF = 12;

    /** An instruction is its operation, target, two operands and vector length. */
    static final int INSTRUCTION_SIZE = 5;

    private final int[] code;
    private final double[] registers;

    Program(int[] code, double[] registers) {
        this.code = code;
        this.registers = registers;
    }

    /** Returns the registers. The first ones are for the caller to fill with each input's total. */
    double[] registers() {
        return registers;
    }

    /** Runs on the sample whose readings start at this place. */
    void run(double[] readings, int first) {
        double[] r = registers;
        for (int at = 0; at < code.length; at += INSTRUCTION_SIZE) {
            int operation = code[at];
            int target = code[at + 1];
            int a = code[at + 2];
            int b = code[at + 3];
            int length = code[at + 4];
            if (length == 1 && operation < LOAD) {
                r[target] = apply(operation, r[a], r[b]);
            } else {
                runVector(operation, target, operation == LOAD ? first + a : a, b, length, readings);
            }
        }
    }

    static double sum(double[] values, int from, int length) {
        double sum = 0;
        for (int i = from; i < from + length; i++) {
            sum += values[i];
        }
        return sum;
    }

    private void runVector(int operation, int target, int a, int b, int length, double[] readings) {
        double[] r = registers;
        switch (operation) {
            case LOAD -> System.arraycopy(readings, a, r, target, length);
            case REPEAT -> Arrays.fill(r, target, target + length, r[a]);
            case SUM_OF -> r[target] = sum(r, a, length);
            case MIN_OF -> r[target] = -highest(r, a, length, -1);
            case MAX_OF -> r[target] = highest(r, a, length, 1);
            default -> {
                for (int i = 0; i < length; i++) {
                    r[target + i] = apply(operation, r[a + i], r[b + i]);
                }
            }
        }
    }

    /** A chain of {@code Math.max} calls takes several times as long, as each waits for the last. */
    private static double highest(double[] values, int from, int length, double sign) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = from; i < from + length; i++) {
            double value = sign * values[i];
            if (!(value <= highest)) {
                if (Double.isNaN(value)) {
                    return value;
                }
                highest = value;
            }
        }
        return highest;
    }

    private static double apply(int operation, double a, double b) {
        return switch (operation) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? Double.NaN : a / b;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case WHERE -> Double.isNaN(b) ? b : b != 0 ? a : 0;
            default -> b == 0 ? a : 0;
        };
    }
}
