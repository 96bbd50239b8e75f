package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.Names;
import io.github.gpa4j.internal.definitions.DefinitionFile.BlockEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEvents;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.definitions.EventTable.BlockEvents;
import io.github.gpa4j.internal.definitions.EventTable.NamedEvent;
import io.github.gpa4j.internal.yaml.Faults;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks that the entries of some files fit together, and with all other definitions. */
final class DefinitionChecker {
    private final LayeredDefinitions definitions;
    private final Faults faults;
    private final Map<String, FamilyScope> scopes = new LinkedHashMap<>();
    /** Each is reported once, however many families inherit its formula. */
    private final Set<Use> faultyUses = Collections.newSetFromMap(new IdentityHashMap<>());

    DefinitionChecker(LayeredDefinitions definitions, Faults faults) {
        this.definitions = definitions;
        this.faults = faults;
        List<ChipEntry> chips = definitions.allChips();
        for (String name : definitions.families()) {
            ResolvedFamily family = Objects.requireNonNull(definitions.resolved(name));
            scopes.put(Names.key(name), new FamilyScope(definitions, family, chips));
        }
    }

    void check(List<DefinitionFile> files) {
        List<CounterEntry> counters =
                files.stream().flatMap(file -> file.counters().stream()).toList();
        List<FamilyEntry> families =
                files.stream().flatMap(file -> file.families().stream()).toList();
        CommonScope common = new CommonScope(definitions, scopes.values());
        counters.forEach(counter -> checkCounter(counter, common));
        families.forEach(this::checkFamily);
        families.forEach(this::checkInherited);
        checkChips(files.stream().flatMap(file -> file.chips().stream()).toList());

        List<FormulaEntry> written = new ArrayList<>();
        counters.stream().map(CounterEntry::formula).filter(Objects::nonNull).forEach(written::add);
        families.forEach(family -> written.addAll(family.formulas()));
        FormulaGraph graph = new FormulaGraph(written, faults);
        graph.check(definitions::common);
        scopes.values().forEach(scope -> graph.check(scope::formula));
    }

    private void checkCounter(CounterEntry counter, CommonScope common) {
        Word name = counter.name();
        boolean defined = counter.formula() != null || Query.named(name.text()) != null;
        for (FamilyScope scope : scopes.values()) {
            FormulaEntry formula = scope.family().formulas().get(name.key());
            defined |= formula != null;
            // A counter is looked up first, so it would take the other's place in that family's formulas.
            if (scope.hasConstant(name.text()) || (formula != null && formula.term())) {
                faults.add(
                        name.position(),
                        name.quoted() + " is a term or constant of the family "
                                + scope.family().name() + "; choose another name.");
                return;
            }
        }
        if (!defined) {
            faults.add(name.position(), name.quoted() + " needs a 'formula', here or under a family's 'formulas'.");
        }
        FormulaEntry formula = counter.formula();
        if (formula != null) {
            checkUses(formula, common);
        }
    }

    private void checkFamily(FamilyEntry entry) {
        FamilyScope scope = scope(entry);
        checkEvents(entry.events(), scope.family());
        for (ChipEvents own : entry.chipEvents()) {
            Word chip = own.chip();
            if (definitions.chip(chip.text()).isEmpty()) {
                faults.unknown(chip.position(), "unknown chip " + chip.quoted(), chip.text(), this::chipNames);
            }
            checkEvents(own.events(), scope.family());
        }
        for (FormulaEntry formula : entry.formulas()) {
            checkName(formula, scope);
            checkUses(formula, scope);
        }
    }

    private void checkName(FormulaEntry formula, FamilyScope scope) {
        Word name = formula.name();
        boolean counter = definitions.counter(name.text()) != null;
        if (Query.named(name.text()) != null) {
            faults.add(name.position(), name.quoted() + " is read from the driver, and cannot have a formula.");
        } else if (!formula.term() && definitions.common(name.text()) != null) {
            faults.add(
                    name.position(),
                    name.quoted() + " has one formula for every device, so a family cannot give it another.");
        } else if (formula.term() && (counter || scope.hasConstant(name.text()))) {
            faults.add(
                    name.position(),
                    "the term " + name.quoted() + " has the name of a counter or constant; choose another.");
        } else if (!formula.term() && !counter) {
            faults.unknown(
                    name.position(),
                    "unknown counter " + name.quoted() + " (a new one needs an entry under 'counters')",
                    name.text(),
                    () -> Scope.counterNames(definitions));
        }
    }

    private void checkUses(FormulaEntry formula, Scope scope) {
        for (Use use : formula.uses()) {
            Scope.Miss miss = scope.find(use);
            if (miss != null) {
                faultyUses.add(use);
                faults.unknown(
                        use.position(),
                        miss.what() + " in " + formula.name().text() + miss.note(),
                        miss.name(),
                        miss.known());
            }
        }
    }

    /** An inherited formula stands in a file that may not be the user's, so its faults are placed at the heir. */
    private void checkInherited(FamilyEntry entry) {
        FamilyScope scope = scope(entry);
        for (FormulaEntry formula : scope.family().formulas().values()) {
            for (Use use : formula.uses()) {
                Scope.Miss miss = faultyUses.contains(use) ? null : scope.find(use);
                if (miss != null) {
                    faults.add(
                            entry.name().position(),
                            miss.what() + " in " + formula.name().text() + ", which "
                                    + entry.name().quoted() + " inherits; define it, or list "
                                    + formula.name().text()
                                    + " under 'without'.");
                    break;
                }
            }
        }
    }

    private void checkEvents(EventTable table, ResolvedFamily family) {
        // A family that lists no blocks takes whatever the driver has.
        if (family.blocks().isEmpty()) {
            return;
        }
        for (BlockEvents events : table.blocks()) {
            Word name = events.block();
            BlockEntry block = family.blocks().get(name.text());
            if (block == null) {
                faults.unknown(
                        name.position(),
                        "the family " + family.name() + " has no block " + name.quoted(),
                        name.text(),
                        family.blocks()::names);
                continue;
            }
            for (NamedEvent event : events.all()) {
                if (block.eventCount() != BlockEntry.UNSET && event.select() >= block.eventCount()) {
                    faults.add(
                            event.name().position(),
                            event.name().quoted() + " has select " + event.select() + ", but those of " + name.text()
                                    + " end at " + (block.eventCount() - 1) + ".");
                }
            }
        }
    }

    private void checkChips(List<ChipEntry> chips) {
        // We know some chips whose family has no counters.
        Set<String> known = new HashSet<>(scopes.keySet());
        ChipTable shipped = ShippedFiles.shared().chips();
        shipped.all().forEach(chip -> known.add(chip.family().key()));
        for (ChipEntry chip : chips) {
            Word family = chip.family();
            if (!family.text().isEmpty() && !known.contains(family.key())) {
                faults.unknown(
                        family.position(), "unknown family " + family.quoted(), family.text(), definitions::families);
            }
        }
    }

    private FamilyScope scope(FamilyEntry entry) {
        return Objects.requireNonNull(scopes.get(entry.name().key()));
    }

    private List<String> chipNames() {
        return definitions.allChips().stream()
                .flatMap(chip -> chip.names().stream())
                .map(Word::text)
                .toList();
    }
}
