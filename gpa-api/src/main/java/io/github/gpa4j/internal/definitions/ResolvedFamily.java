package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.yaml.Faults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A family with all that it inherits. Never changed once made.
 *
 * @param formulas counters' formulas and terms, by key
 * @param eventSources the entries that name its events, the one that prevails first
 * @param longLists the shipped families whose long event lists apply
 */
record ResolvedFamily(
        String name,
        String title,
        String source,
        Map<String, Double> ideal,
        BlockTable blocks,
        Map<String, FormulaEntry> formulas,
        List<FamilyEntry> eventSources,
        List<String> longLists) {
    private static final ResolvedFamily NONE =
            new ResolvedFamily("", "", "", Map.of(), BlockTable.EMPTY, Map.of(), List.of(), List.of());

    /** Makes a new family, given those that its {@code extends} and {@code eventsOf} name. Later parents prevail. */
    static ResolvedFamily of(
            FamilyEntry entry, List<ResolvedFamily> parents, @Nullable ResolvedFamily eventsOf, Faults faults) {
        Map<String, Double> ideal = new LinkedHashMap<>();
        Map<String, FormulaEntry> formulas = new LinkedHashMap<>();
        ResolvedFamily inherited = NONE;
        for (ResolvedFamily parent : parents) {
            ideal.putAll(parent.ideal);
            formulas.putAll(parent.formulas);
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
                        hardware.blocks,
                        formulas,
                        events.eventSources,
                        events.longLists)
                .amendedBy(entry, faults);
    }

    /** Returns this family with an entry's additions, which prevail. */
    ResolvedFamily amendedBy(FamilyEntry entry, Faults faults) {
        Map<String, Double> constants = new LinkedHashMap<>(ideal);
        constants.putAll(entry.ideal());
        Map<String, FormulaEntry> kept = new LinkedHashMap<>(formulas);
        for (Word dropped : entry.without()) {
            kept.remove(dropped.key());
            if (!formulas.containsKey(dropped.key())) {
                faults.unknown(
                        dropped.position(),
                        name + " inherits no formula or term " + dropped.quoted(),
                        dropped.text(),
                        this::formulaNames);
            }
        }
        for (FormulaEntry formula : entry.formulas()) {
            kept.put(formula.name().key(), formula);
        }
        return new ResolvedFamily(
                name,
                entry.title().isEmpty() ? title : entry.title(),
                entry.source().isEmpty() ? source : entry.source(),
                Collections.unmodifiableMap(constants),
                blocks.with(entry, faults),
                kept,
                prepend(entry, eventSources),
                longLists);
    }

    /** Returns this family with the shipped long event list of its own name. */
    ResolvedFamily withLongList() {
        return new ResolvedFamily(name, title, source, ideal, blocks, formulas, eventSources, prepend(name, longLists));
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
