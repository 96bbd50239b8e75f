package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A family with all that it inherits. Never changed once made.
 *
 * @param features the keys of the constants that are 0 on a chip that does not give them
 * @param formulas counters' formulas and terms
 * @param terms which symbols were declared as terms, here or in an ancestor
 * @param eventSources the entries that name its events, the one that prevails first
 * @param longLists the shipped families whose long event lists apply
 */
record ResolvedFamily(
        String name,
        String title,
        String source,
        Map<String, Double> ideal,
        Set<String> features,
        BlockTable blocks,
        Map<Symbol, FormulaEntry> formulas,
        Set<Symbol> terms,
        List<FamilyEntry> eventSources,
        List<String> longLists) {
    private static final ResolvedFamily NONE = new ResolvedFamily(
            "", "", "", Map.of(), Set.of(), BlockTable.EMPTY, Map.of(), Set.of(), List.of(), List.of());

    /** Makes a new family, given those that its {@code extends} and {@code eventsOf} name. Later parents prevail. */
    static ResolvedFamily of(
            FamilyEntry entry,
            List<ResolvedFamily> parents,
            @Nullable ResolvedFamily eventsOf,
            Set<String> userCounters,
            FileErrors faults) {
        Map<String, Double> ideal = new LinkedHashMap<>();
        Map<Symbol, FormulaEntry> formulas = new LinkedHashMap<>();
        Set<Symbol> terms = new HashSet<>();
        Set<String> features = new HashSet<>();
        ResolvedFamily inherited = NONE;
        for (ResolvedFamily parent : parents) {
            ideal.putAll(parent.ideal);
            features.addAll(parent.features);
            formulas.putAll(parent.formulas);
            terms.addAll(parent.terms);
            if (inherited.blocks.isEmpty() || !parent.blocks.isEmpty()) {
                inherited = parent;
            }
        }
        // New blocks mean new hardware, on which an inherited select would count something else.
        ResolvedFamily hardware = entry.blocks().isEmpty() ? inherited : NONE;
        ResolvedFamily events = eventsOf == null ? hardware : eventsOf;
        return new ResolvedFamily(
                        entry.name().text(),
                        "",
                        "",
                        ideal,
                        features,
                        eventsOf == null ? hardware.blocks : hardware.blocks.withDefaults(eventsOf.blocks),
                        formulas,
                        terms,
                        events.eventSources,
                        events.longLists)
                .amendedBy(entry, userCounters, faults);
    }

    /** Returns this family with an entry's additions, which prevail. The user's counters are given by key. */
    ResolvedFamily amendedBy(FamilyEntry entry, Set<String> userCounters, FileErrors faults) {
        Map<String, Double> constants = new LinkedHashMap<>(ideal);
        constants.putAll(entry.ideal());
        Set<String> allFeatures = new HashSet<>(features);
        entry.features().forEach(feature -> allFeatures.add(feature.key()));
        Map<Symbol, FormulaEntry> kept = new LinkedHashMap<>(formulas);
        for (Word dropped : entry.without()) {
            Symbol symbol = symbolOf(dropped, userCounters);
            kept.remove(symbol);
            if (!formulas.containsKey(symbol)) {
                faults.unknown(
                        dropped.position(),
                        name + " inherits no formula or term " + dropped.quoted(),
                        dropped.text(),
                        this::formulaNames);
            }
        }
        Set<Symbol> allTerms = new HashSet<>(terms);
        for (FormulaEntry formula : entry.formulas()) {
            Symbol symbol = symbolOf(formula, userCounters);
            kept.put(symbol, formula);
            if (formula.term()) {
                allTerms.add(symbol);
            }
        }
        return new ResolvedFamily(
                name,
                entry.title().isEmpty() ? title : entry.title(),
                entry.source().isEmpty() ? source : entry.source(),
                Collections.unmodifiableMap(constants),
                allFeatures,
                blocks.with(entry, faults),
                kept,
                allTerms,
                prepend(entry, eventSources),
                longLists);
    }

    /** Returns this family with the shipped long event list of its own name. */
    ResolvedFamily withLongList() {
        return new ResolvedFamily(
                name, title, source, ideal, features, blocks, formulas, terms, eventSources, prepend(name, longLists));
    }

    /** Returns what an entry gives a formula to. One under {@code terms} is always its writer's own. */
    Symbol symbolOf(FormulaEntry formula, Set<String> userCounters) {
        return formula.term()
                ? Symbol.of(formula.name().text(), formula.formula().origin())
                : symbolOf(formula.name(), userCounters);
    }

    private Symbol symbolOf(Word word, Set<String> userCounters) {
        Symbol own = Symbol.of(word.text(), Origin.USER);
        return userCounters.contains(own.key()) || terms.contains(own) ? own : new Symbol(own.key(), Origin.SHIPPED);
    }

    List<String> formulaNames() {
        return formulas.values().stream().map(formula -> formula.name().text()).toList();
    }

    private static <T> List<T> prepend(T first, List<T> rest) {
        List<T> all = new ArrayList<>(rest);
        all.add(0, first);
        return all;
    }
}
