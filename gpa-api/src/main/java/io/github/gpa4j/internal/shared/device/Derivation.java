package io.github.gpa4j.internal.shared.device;

import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.NameResolver;
import io.github.gpa4j.internal.definitions.Referent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * How a counter is worked out.
 *
 * @param formula the counter's formula
 * @param parts the counters and terms that it uses, directly or not, each as {@code name = formula}
 * @param differences how it and its parts depart from the vendor's
 * @param doubts what is unconfirmed in them
 */
public record Derivation(String formula, List<String> parts, List<String> differences, List<String> doubts) {
    static Derivation of(Referent.Computed counter, NameResolver names) {
        List<String> parts = new ArrayList<>();
        List<Formula> formulas = new ArrayList<>(List.of(counter.formula()));
        for (Referent referent : names.dependencies(counter)) {
            if (referent instanceof Referent.Computed part) {
                parts.add(part.name() + " = " + part.formula().text());
                formulas.add(part.formula());
            }
        }
        return new Derivation(
                counter.formula().text(),
                List.copyOf(parts),
                notes(formulas, Formula::differs),
                notes(formulas, Formula::doubt));
    }

    private static List<String> notes(List<Formula> formulas, Function<Formula, String> note) {
        return formulas.stream()
                .map(note)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }
}
