package io.github.gpa4j.internal.formula;

import java.util.List;

/** A parsed formula. Names keep the letter case they were written in, and are matched in any. */
public sealed interface Expression {
    /** A number. */
    record Literal(double value) implements Expression {}

    /** A query, a counter, a family's named term or a device constant. */
    record Name(String name) implements Expression {}

    /** A hardware event, by name or by its select in decimal digits: a vector over the block's copies. */
    record Raw(String block, String event) implements Expression {}

    /** An operator or function with its operands. A negation is a subtraction from 0. */
    record Call(Operator operator, List<Expression> operands) implements Expression {}

    /**
     * What a call does. SUM and MEAN, and MIN and MAX of one operand, reduce a vector. All else works copy by copy.
     * Arithmetic has two operands, and IF has three.
     */
    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        SUM,
        MEAN,
        MIN,
        MAX,
        IF
    }
}
