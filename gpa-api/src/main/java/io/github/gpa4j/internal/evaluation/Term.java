package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.internal.formula.Expression.Operator;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A formula bound to one device. Immutable.
 *
 * <p>A term is a number or a vector over a block's copies. A vector has one element for each reading, not for each
 * copy: the reading divided by its weight, which stands for every copy that the reading covers.
 */
public final class Term {
    private final double constant;
    private final @Nullable RawCounter raw;
    private final @Nullable Operator operator;
    private final List<Term> operands;
    private final @Nullable Coverage shape;
    private final @Nullable String estimate;
    private final List<RawCounter> inputs;

    private Term(
            double constant,
            @Nullable RawCounter raw,
            @Nullable Operator operator,
            List<Term> operands,
            @Nullable Coverage shape,
            @Nullable String estimate) {
        this.constant = constant;
        this.raw = raw;
        this.operator = operator;
        this.operands = operands;
        this.shape = shape;
        Set<RawCounter> read = new LinkedHashSet<>();
        String firstEstimate = estimate;
        for (Term operand : operands) {
            read.addAll(operand.inputs);
            firstEstimate = firstEstimate == null ? operand.estimate : firstEstimate;
        }
        this.estimate = firstEstimate;
        this.inputs = raw == null ? List.copyOf(read) : List.of(raw);
    }

    /** Returns a number; a guess makes whatever uses it an estimate. */
    public static Term number(double value, @Nullable String guess) {
        return new Term(value, null, null, List.of(), null, guess);
    }

    /** Returns a raw counter's total over the chip. */
    public static Term total(RawCounter raw) {
        return new Term(0, raw, null, List.of(), null, raw instanceof Event event ? estimateOf(event.block()) : null);
    }

    /** Returns an event copy by copy, which is a number where the block has one copy. */
    public static Term copies(Event event) {
        Coverage coverage = event.block().coverage();
        return coverage.copies() == 1
                ? total(event)
                : new Term(0, event, null, List.of(), coverage, estimateOf(event.block()));
    }

    /**
     * Applies an operator.
     *
     * @throws Unavailable if it pairs the copies of blocks that have different numbers of them
     */
    public static Term call(Operator operator, List<Term> operands) throws Unavailable {
        return operands.size() == 1 ? operands.get(0).reduce(operator) : copyByCopy(operator, operands);
    }

    /** Returns this term as an estimate. */
    public Term doubted(String reason) {
        return new Term(constant, raw, operator, operands, shape, reason);
    }

    /** Returns the raw counters that it reads, in the order they are first met. */
    public List<RawCounter> inputs() {
        return inputs;
    }

    /** Returns whether it has a value for each copy of a block. */
    public boolean vector() {
        return shape != null;
    }

    /** Returns why its value is an estimate whatever the readings are, or null. */
    public @Nullable String estimate() {
        return estimate;
    }

    double constant() {
        return constant;
    }

    @Nullable
    RawCounter raw() {
        return raw;
    }

    @Nullable
    Operator operator() {
        return operator;
    }

    List<Term> operands() {
        return operands;
    }

    @Nullable
    Coverage shape() {
        return shape;
    }

    int length() {
        return shape == null ? 1 : shape.readingCount();
    }

    private Term reduce(Operator reduction) {
        if (shape == null) {
            return this;
        }
        if (reduction == Operator.MEAN) {
            return mean(shape, null);
        }
        if (reduction == Operator.SUM && raw != null && Objects.equals(estimate, total(raw).estimate)) {
            return total(raw);
        }
        String guessed = reduction != Operator.SUM && summed(shape)
                ? "the driver adds several copies of a block together, so the extreme copy is taken from sums"
                : null;
        return new Term(0, null, reduction, List.of(this), null, estimate == null ? guessed : estimate);
    }

    private Term mean(Coverage over, @Nullable Coverage as) {
        return new Term(0, null, Operator.DIVIDE, List.of(reduce(Operator.SUM), number(over.copies(), null)), as, null);
    }

    private static Term copyByCopy(Operator operator, List<Term> operands) throws Unavailable {
        Coverage shape = null;
        for (Term operand : operands) {
            Coverage other = operand.shape;
            if (shape == null || other == null) {
                shape = shape == null ? other : shape;
            } else if (other.copies() != shape.copies()) {
                throw new Unavailable("its formula pairs " + shape.copies() + " copies of one block with "
                        + other.copies() + " of another; reduce each with sum, mean or max first");
            } else if (!other.weights().equals(shape.weights())) {
                return copyByCopy(operator, levelled(operands, shape.copies()));
            }
        }
        String guessed = shape != null && summed(shape) && !linear(operator, operands)
                ? "the driver adds several copies of a block together, so they are taken to be alike"
                : null;
        return new Term(0, null, operator, List.copyOf(operands), shape, guessed);
    }

    /** Readings that cover the copies in different ways can only be paired through their means. */
    private static List<Term> levelled(List<Term> operands, int copies) {
        Coverage whole = new Coverage(copies, List.of((double) copies), null);
        List<Term> levelled = new ArrayList<>();
        for (Term operand : operands) {
            Coverage shape = operand.shape;
            levelled.add(shape == null || shape.copies() != copies ? operand : operand.mean(shape, whole));
        }
        return levelled;
    }

    /** Whether the result's sum over some copies follows from the operands' sums over them. */
    private static boolean linear(Operator operator, List<Term> operands) {
        return switch (operator) {
            case ADD, SUBTRACT -> true;
            case MULTIPLY -> !operands.get(0).vector() || !operands.get(1).vector();
            case DIVIDE -> !operands.get(1).vector();
            case IF -> !operands.get(0).vector();
            default -> false;
        };
    }

    private static boolean summed(Coverage shape) {
        for (double weight : shape.weights()) {
            if (weight != 1) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable String estimateOf(Block block) {
        Coverage coverage = block.coverage();
        if (coverage.guess() != null) {
            return coverage.guess();
        }
        // Weights can be fractions, whose sum may fall short by a rounding error.
        return coverage.covered() < coverage.copies() - 1e-6
                ? "the driver reads only part of the copies of " + block.name() + ", and the rest are taken to be alike"
                : null;
    }
}
