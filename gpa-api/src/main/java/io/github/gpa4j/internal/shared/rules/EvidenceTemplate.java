package io.github.gpa4j.internal.shared.rules;

import io.github.gpa4j.internal.formula.FormulaSyntaxException;
import java.util.ArrayList;
import java.util.List;

/**
 * A sentence in which each formula between braces stands for its value.
 *
 * @param text as written
 * @param formulas those between braces, in order
 */
public record EvidenceTemplate(String text, List<RuleFormula> formulas) {
    /** Copies the list. */
    public EvidenceTemplate {
        formulas = List.copyOf(formulas);
    }

    /**
     * Parses a sentence.
     *
     * @throws IllegalArgumentException if a brace is not closed, or holds no formula
     */
    public static EvidenceTemplate parse(String text) {
        List<RuleFormula> formulas = new ArrayList<>();
        int open = text.indexOf('{');
        while (open >= 0) {
            int close = text.indexOf('}', open);
            if (close < 0) {
                throw new FormulaSyntaxException(open, "this '{' has no '}'");
            }
            formulas.add(RuleFormula.parse(text, open + 1, close));
            open = text.indexOf('{', close);
        }
        return new EvidenceTemplate(text, formulas);
    }

    String fill(Figures figures) {
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (RuleFormula formula : formulas) {
            filled.append(text, done, formula.offset() - 1)
                    .append(formula.value(figures).format());
            done = formula.offset() + formula.text().length() + 1;
        }
        return filled.append(text, done, text.length()).toString();
    }
}
