package io.github.gpa4j.internal.definitions;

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
import io.github.gpa4j.internal.definitions.OperandChecker.Unknown;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that the entries of some files fit together, and with all other definitions. */
final class DefinitionChecker {
    private final LayeredDefinitions definitions;
    private final UserFiles user;
    private final FileErrors faults;
    private final OperandChecker operands;
    /** Each is reported once, however many families inherit its formula. */
    private final Set<Use> faultyUses = Collections.newSetFromMap(new IdentityHashMap<>());

    DefinitionChecker(LayeredDefinitions definitions, FileErrors faults) {
        this.definitions = definitions;
        this.faults = faults;
        user = definitions.user();
        operands = new OperandChecker(definitions);
    }

    /** Reads only the shipped files that these refer to, so that portable counters alone are quick to check. */
    void check(List<DefinitionFile> files) {
        List<CounterEntry> counters =
                files.stream().flatMap(file -> file.counters().stream()).toList();
        List<FamilyEntry> families =
                files.stream().flatMap(file -> file.families().stream()).toList();
        List<FamilyVocabulary> touched = families.stream()
                .map(family -> family.name().key())
                .distinct()
                .map(operands::vocabulary)
                .toList();
        counters.forEach(counter -> checkCounter(counter, touched));
        families.forEach(this::checkFamily);
        families.forEach(this::checkInherited);
        checkChips(files.stream().flatMap(file -> file.chips().stream()).toList());
        files.forEach(file -> file.rules().forEach(new RuleChecker(definitions, faults)::check));

        List<FormulaEntry> written = new ArrayList<>();
        counters.stream().map(CounterEntry::formula).filter(Objects::nonNull).forEach(written::add);
        families.forEach(family -> written.addAll(family.formulas()));
        FormulaGraph graph = new FormulaGraph(written, faults);
        graph.check(definitions.resolver(Optional::empty));
        // A shipped formula cannot name a user's, so only a family that the files touch can close a cycle.
        touched.forEach(vocabulary -> graph.check(vocabulary.names()));
    }

    private void checkCounter(CounterEntry counter, List<FamilyVocabulary> families) {
        Word name = counter.name();
        Symbol symbol = user.counterSymbol(name.text());
        FormulaEntry formula = counter.formula();
        if (isConstant(symbol, families)) {
            faults.add(name.position(), name.quoted() + " is also the name of a constant; choose another.");
        } else if (formula != null) {
            checkUses(formula, null);
        } else if (symbol.query() == null
                && families.stream()
                        .noneMatch(vocabulary -> vocabulary.family().formulas().containsKey(symbol))) {
            faults.add(name.position(), name.quoted() + " needs a 'formula', here or under a family's 'formulas'.");
        }
    }

    /** Only names of the same origin clash: a release that ships one more must not break a user's file. */
    private boolean isConstant(Symbol symbol, List<FamilyVocabulary> families) {
        return symbol.origin() == Origin.USER
                ? user.hasConstant(symbol.key())
                : families.stream()
                        .anyMatch(vocabulary -> vocabulary.constants().contains(symbol.key()));
    }

    private void checkFamily(FamilyEntry entry) {
        FamilyVocabulary vocabulary = vocabulary(entry);
        checkEvents(entry.events(), vocabulary.family());
        for (ChipEvents own : entry.chipEvents()) {
            Word chip = own.chip();
            if (definitions.chip(chip.text()).isEmpty()) {
                faults.unknown(chip.position(), "unknown chip " + chip.quoted(), chip.text(), this::chipNames);
            }
            checkEvents(own.events(), vocabulary.family());
        }
        for (FormulaEntry formula : entry.formulas()) {
            checkName(formula, vocabulary);
            checkUses(formula, vocabulary);
        }
    }

    private void checkName(FormulaEntry formula, FamilyVocabulary vocabulary) {
        Word name = formula.name();
        Symbol symbol = vocabulary.family().symbolOf(formula, user.counters().keySet());
        boolean counter = vocabulary.names().isCounter(symbol);
        if (symbol.query() != null) {
            faults.add(name.position(), name.quoted() + " is read from the driver, and cannot have a formula.");
        } else if (!formula.term() && vocabulary.names().common(symbol) != null) {
            faults.add(
                    name.position(),
                    name.quoted() + " has one formula for every device, so a family cannot give it another.");
        } else if (formula.term() && (counter || isConstant(symbol, List.of(vocabulary)))) {
            faults.add(
                    name.position(),
                    "the term " + name.quoted() + " has the name of a counter or constant; choose another.");
        } else if (!counter && !vocabulary.family().terms().contains(symbol)) {
            faults.unknown(
                    name.position(),
                    "unknown counter " + name.quoted() + " (a new one needs an entry under 'counters')",
                    name.text(),
                    definitions::counterNames);
        }
    }

    private void checkUses(FormulaEntry formula, @Nullable FamilyVocabulary vocabulary) {
        for (Use use : formula.uses()) {
            Unknown unknown = operands.check(formula.formula(), use, vocabulary);
            if (unknown != null) {
                faultyUses.add(use);
                faults.unknown(
                        use.position(),
                        unknown.what() + " in " + formula.name().text() + unknown.note(),
                        unknown.name(),
                        unknown.known());
            }
        }
    }

    /**
     * Reports an inherited formula's errors in the child family: the formula was valid in the parent. A shipped one
     * that a user's family cannot work out is no error, since a later release may add any: it is just not offered.
     */
    private void checkInherited(FamilyEntry entry) {
        FamilyVocabulary vocabulary = vocabulary(entry);
        boolean usersOwn = user.family(entry.name().text()) != null;
        for (FormulaEntry formula : vocabulary.family().formulas().values()) {
            if (usersOwn && formula.formula().origin() == Origin.SHIPPED) {
                continue;
            }
            for (Use use : formula.uses()) {
                Unknown unknown = faultyUses.contains(use) ? null : operands.check(formula.formula(), use, vocabulary);
                if (unknown != null) {
                    faults.add(
                            entry.name().position(),
                            unknown.what() + " in " + formula.name().text() + ", which "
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
        if (chips.isEmpty()) {
            return;
        }
        Set<String> known = new HashSet<>();
        definitions.families().forEach(family -> known.add(Names.key(family)));
        // We know some chips whose family has no counters.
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

    private FamilyVocabulary vocabulary(FamilyEntry entry) {
        return operands.vocabulary(entry.name().text());
    }

    private List<String> chipNames() {
        return definitions.allChips().stream()
                .flatMap(chip -> chip.names().stream())
                .map(Word::text)
                .toList();
    }
}
