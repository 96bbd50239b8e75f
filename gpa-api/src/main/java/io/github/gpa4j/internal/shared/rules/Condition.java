package io.github.gpa4j.internal.shared.rules;

import io.github.gpa4j.internal.formula.FormulaSyntaxException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Two formulas with {@code >} or {@code <} between them.
 *
 * @param text as written
 * @param left the formula before the sign
 * @param above whether the sign is {@code >}
 * @param right the formula after it
 */
public record Condition(String text, RuleFormula left, boolean above, RuleFormula right) {
    /** A sign inside backticks is part of a name. */
    private static final Pattern UP_TO_SIGN = Pattern.compile("(?:[^<>`]++|`[^`]*+`)*+([<>])(?!=)");

    /**
     * Parses a condition.
     *
     * @throws IllegalArgumentException if the text is not one
     */
    public static Condition parse(String text) {
        Matcher sign = UP_TO_SIGN.matcher(text);
        if (!sign.lookingAt()) {
            throw new FormulaSyntaxException(0, "a condition needs '>' or '<' alone, as in 'TexUnitBusy > 80'");
        }
        return new Condition(
                text,
                RuleFormula.parse(text, 0, sign.start(1)),
                sign.group(1).equals(">"),
                RuleFormula.parse(text, sign.end(1), text.length()));
    }

    /** Returns both sides. */
    public List<RuleFormula> formulas() {
        return List.of(left, right);
    }

    /** Returns false if either side has no value. */
    boolean holds(Figures figures) {
        double difference = left.value(figures).value() - right.value(figures).value();
        return above ? difference > 0 : difference < 0;
    }
}
