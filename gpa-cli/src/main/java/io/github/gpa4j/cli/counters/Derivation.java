package io.github.gpa4j.cli.counters;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.Symbol;
import io.github.gpa4j.internal.definitions.Symbols;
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
                    .map(formula -> of(formula, definitions.symbols(() -> Optional.of(family))))
                    .ifPresent(way -> ways.computeIfAbsent(way, first -> new ArrayList<>())
                            .add(name));
        }
        return ways;
    }

    /** Follows a formula through those that its names stand for. */
    static Derivation of(Formula formula, Symbols symbols) {
        Map<Symbol, Part> parts = new LinkedHashMap<>();
        collect(formula.expression(), formula, symbols, parts);
        List<Formula> all = Stream.concat(
                        Stream.of(formula), parts.values().stream().map(Part::formula))
                .toList();
        return new Derivation(
                formula.text(),
                parts.values().stream()
                        .map(part -> part.name() + " = " + part.formula().text())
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

    private static void collect(Expression expression, Formula in, Symbols symbols, Map<Symbol, Part> parts) {
        if (expression instanceof Expression.Call call) {
            call.operands().forEach(operand -> collect(operand, in, symbols, parts));
        } else if (expression instanceof Expression.Name name) {
            Symbol symbol = symbols.usedIn(in, name.name());
            Formula part = symbols.formula(symbol).orElse(null);
            if (part != null && parts.putIfAbsent(symbol, new Part(name.name(), part)) == null) {
                collect(part.expression(), part, symbols, parts);
            }
        }
    }

    void print(Page page) {
        page.field("Formula", formula);
        parts.forEach(part -> page.field("  where", part));
        differences.forEach(difference -> page.field("Differs", difference));
        doubts.forEach(doubt -> page.field("Unconfirmed", doubt));
    }

    private record Part(String name, Formula formula) {}
}
