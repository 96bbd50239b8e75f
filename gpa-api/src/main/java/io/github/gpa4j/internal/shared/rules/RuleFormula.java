package io.github.gpa4j.internal.shared.rules;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.formula.FormulaSyntaxException;
import io.github.gpa4j.internal.formula.ParsedFormula;
import io.github.gpa4j.internal.shared.table.Cell;
import java.util.Arrays;
import java.util.List;

/**
 * A formula within a rule. Its names are counters, so each has one value.
 *
 * @param text as written
 * @param offset where it starts in the condition or sentence that holds it
 * @param parsed as parsed
 */
public record RuleFormula(String text, int offset, ParsedFormula parsed) {
    /**
     * Parses a text that is one formula.
     *
     * @throws IllegalArgumentException if it is not
     */
    public static RuleFormula parse(String text) {
        return parse(text, 0, text.length());
    }

    static RuleFormula parse(String whole, int start, int end) {
        String text = whole.substring(start, end);
        try {
            return new RuleFormula(text, start, FormulaParser.parse(text));
        } catch (FormulaSyntaxException e) {
            throw new FormulaSyntaxException(start + e.offset(), String.valueOf(e.getMessage()));
        }
    }

    /** Returns its value, which is blank if an input is. Only a lone counter keeps its unit. */
    Cell.Amount value(Figures figures) {
        if (parsed.expression() instanceof Expression.Name name) {
            return figures.of(name.name());
        }
        List<Cell.Amount> inputs = parsed.operands().stream()
                .map(ParsedFormula.Operand::expression)
                .filter(Expression.Name.class::isInstance)
                .map(name -> figures.of(((Expression.Name) name).name()))
                .toList();
        double value = evaluate(parsed.expression(), figures);
        if (!Double.isFinite(value) || inputs.stream().anyMatch(Cell.Amount::isBlank)) {
            return new Cell.Amount(Unit.ITEMS, Double.NaN, Value.Status.MISSING, "");
        }
        boolean estimated = inputs.stream().anyMatch(input -> input.status() == Value.Status.ESTIMATED);
        return new Cell.Amount(Unit.ITEMS, value, estimated ? Value.Status.ESTIMATED : Value.Status.MEASURED, "");
    }

    private static double evaluate(Expression expression, Figures figures) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        }
        if (expression instanceof Expression.Name name) {
            return figures.of(name.name()).value();
        }
        if (!(expression instanceof Expression.Call call)) {
            return Double.NaN;
        }
        double[] operands = call.operands().stream()
                .mapToDouble(operand -> evaluate(operand, figures))
                .toArray();
        return switch (call.operator()) {
            case ADD -> operands[0] + operands[1];
            case SUBTRACT -> operands[0] - operands[1];
            case MULTIPLY -> operands[0] * operands[1];
            case DIVIDE -> operands[1] == 0 ? Double.NaN : operands[0] / operands[1];
            case SUM, MEAN -> operands[0];
            case MIN -> Arrays.stream(operands).min().orElseThrow();
            case MAX -> Arrays.stream(operands).max().orElseThrow();
            case IF -> Double.isNaN(operands[0]) ? Double.NaN : operands[operands[0] != 0 ? 1 : 2];
        };
    }
}
