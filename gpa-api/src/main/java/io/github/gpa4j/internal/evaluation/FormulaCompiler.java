package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.internal.formula.Expression.Operator;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles many terms into one {@link Program}, in which a step that several of them share is taken once. */
final class FormulaCompiler {
    private final int[] readingOffsets;
    private final List<Integer> code = new ArrayList<>();
    private final List<Double> registers = new ArrayList<>();
    private final Map<String, Integer> known = new HashMap<>();
    private final IdentityHashMap<Term, Integer> compiled = new IdentityHashMap<>();
    private Map<RawCounter, Integer> inputOf = Map.of();

    /** Starts on a program whose inputs' readings begin at these offsets. */
    FormulaCompiler(int[] readingOffsets, int inputCount) {
        this.readingOffsets = readingOffsets;
        reserve(inputCount);
    }

    /** Adds a term that reads each raw counter from the given input, and returns the register of its result. */
    int add(Term term, Map<RawCounter, Integer> inputs) {
        inputOf = inputs;
        compiled.clear();
        return compile(term);
    }

    Program finish() {
        int[] instructions = new int[code.size()];
        for (int i = 0; i < instructions.length; i++) {
            instructions[i] = code.get(i);
        }
        double[] initial = new double[registers.size()];
        for (int i = 0; i < initial.length; i++) {
            initial[i] = registers.get(i);
        }
        return new Program(instructions, initial);
    }

    /** Counters build on one another, so without the memo a chain of them could take exponential time. */
    private int compile(Term term) {
        Integer register = compiled.get(term);
        if (register == null) {
            register = compileAnew(term);
            compiled.put(term, register);
        }
        return register;
    }

    private int compileAnew(Term term) {
        RawCounter raw = term.raw();
        if (raw != null) {
            return read(Objects.requireNonNull(inputOf.get(raw)), term.shape());
        }
        Operator operator = term.operator();
        if (operator == null) {
            return constant(List.of(term.constant()));
        }
        List<Term> operands = term.operands();
        if (operands.size() == 1) {
            return reduce(operator, operands.get(0));
        }
        int length = term.length();
        int result = operand(operands.get(0), length);
        if (operator == Operator.IF) {
            int chosen = emit(Program.WHERE, operand(operands.get(1), length), result, length);
            int otherwise = emit(Program.UNLESS, operand(operands.get(2), length), result, length);
            return emit(Program.ADD, chosen, otherwise, length);
        }
        for (Term next : operands.subList(1, operands.size())) {
            result = emit(operation(operator), result, operand(next, length), length);
        }
        return result;
    }

    private int read(int input, @Nullable Coverage shape) {
        if (shape == null) {
            return input;
        }
        int readings = emit(Program.LOAD, readingOffsets[input], 0, shape.readingCount());
        return scale(Program.DIVIDE, readings, shape.weights());
    }

    private int reduce(Operator operator, Term vector) {
        Coverage shape = Objects.requireNonNull(vector.shape());
        int elements = compile(vector);
        if (operator != Operator.SUM) {
            return emit(operator == Operator.MIN ? Program.MIN_OF : Program.MAX_OF, elements, 0, vector.length());
        }
        int covered = emit(Program.SUM_OF, scale(Program.MULTIPLY, elements, shape.weights()), 0, vector.length());
        return scale(Program.MULTIPLY, covered, List.of(shape.copies() / shape.covered()));
    }

    private int operand(Term term, int length) {
        int register = compile(term);
        return term.length() == length ? register : emit(Program.REPEAT, register, 0, length);
    }

    private int scale(int operation, int register, List<Double> factors) {
        boolean allOne = Collections.frequency(factors, 1.0) == factors.size();
        return allOne ? register : emit(operation, register, constant(factors), factors.size());
    }

    private int constant(List<Double> values) {
        Integer register = known.putIfAbsent(values.toString(), registers.size());
        if (register != null) {
            return register;
        }
        registers.addAll(values);
        return registers.size() - values.size();
    }

    private int emit(int operation, int a, int b, int length) {
        Integer register = known.putIfAbsent(operation + " " + a + " " + b + " " + length, registers.size());
        if (register != null) {
            return register;
        }
        int target = reserve(operation >= Program.SUM_OF ? 1 : length);
        Collections.addAll(code, operation, target, a, b, length);
        return target;
    }

    private int reserve(int length) {
        registers.addAll(Collections.nCopies(length, 0.0));
        return registers.size() - length;
    }

    private static int operation(Operator operator) {
        return switch (operator) {
            case ADD -> Program.ADD;
            case SUBTRACT -> Program.SUBTRACT;
            case MULTIPLY -> Program.MULTIPLY;
            case DIVIDE -> Program.DIVIDE;
            case MIN -> Program.MIN;
            case MAX -> Program.MAX;
            case SUM, MEAN, IF -> throw new IllegalArgumentException(operator + " does not combine two operands.");
        };
    }
}
