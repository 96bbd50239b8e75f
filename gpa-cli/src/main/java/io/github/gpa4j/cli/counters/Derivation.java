package io.github.gpa4j.cli.counters;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.formula.Expression;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How some families work a counter out.
 *
 * @param formula the counter's formula
 * @param parts the counters and terms that it uses, directly or not, each as {@code name = formula}
 * @param differences how it and its parts depart from the vendor's
 * @param doubts what is unconfirmed in them
 */
record Derivation(String formula, List<String> parts, List<String> differences, List<String> doubts) {
    /** Returns each way of working a counter out, with the families that take it. */
    static Map<Derivation, List<String>> byFamily(Definitions definitions, String counter) {
        Map<Derivation, List<String>> ways = new LinkedHashMap<>();
        for (String name : definitions.families()) {
            Family family = definitions.family(name, null).orElseThrow();
            family.formula(counter)
                    .map(formula ->
                            of(formula, used -> definitions.commonFormula(used).or(() -> family.formula(used))))
                    .ifPresent(way -> ways.computeIfAbsent(way, first -> new ArrayList<>())
                            .add(name));
        }
        return ways;
    }

    /** Follows a formula through those that its names stand for. */
    static Derivation of(Formula formula, Function<String, Optional<Formula>> lookup) {
        Map<String, Formula> parts = new LinkedHashMap<>();
        collect(formula.expression(), lookup, parts);
        List<Formula> all =
                Stream.concat(Stream.of(formula), parts.values().stream()).toList();
        return new Derivation(
                formula.text(),
                parts.entrySet().stream()
                        .map(part -> part.getKey() + " = " + part.getValue().text())
                        .toList(),
                notes(all, Formula::differs),
                notes(all, Formula::doubt));
    }

    private static List<String> notes(List<Formula> formulas, Function<Formula, String> note) {
        return formulas.stream()
                .map(note)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    private static void collect(
            Expression expression, Function<String, Optional<Formula>> lookup, Map<String, Formula> parts) {
        if (expression instanceof Expression.Call call) {
            call.operands().forEach(operand -> collect(operand, lookup, parts));
        } else if (expression instanceof Expression.Name name) {
            Formula part = lookup.apply(name.name()).orElse(null);
            if (part != null && parts.putIfAbsent(name.name(), part) == null) {
                collect(part.expression(), lookup, parts);
            }
        }
    }

    void print(Page page) {
        page.field("Formula", formula);
        parts.forEach(part -> page.field("  where", part));
        differences.forEach(difference -> page.field("Differs", difference));
        doubts.forEach(doubt -> page.field("Unconfirmed", doubt));
    }
}
