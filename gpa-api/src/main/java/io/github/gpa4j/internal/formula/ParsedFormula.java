package io.github.gpa4j.internal.formula;

import java.util.List;

/**
 * A formula's tree, with what a checker needs to know about it.
 *
 * @param expression the tree
 * @param operands its names and raw counters, in the order written
 * @param depth how many levels the tree has
 * @param size how many nodes it has
 */
public record ParsedFormula(Expression expression, List<Operand> operands, int depth, int size) {
    /**
     * One mention of a name or a raw counter.
     *
     * @param expression an {@link Expression.Name} or an {@link Expression.Raw}
     * @param offset where it starts in the text
     * @param quoted whether any of it stands in backticks
     */
    public record Operand(Expression expression, int offset, boolean quoted) {}
}
