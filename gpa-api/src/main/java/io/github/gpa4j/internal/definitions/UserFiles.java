package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.RuleEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's files taken together, with their families resolved. Never changed once made. */
final class UserFiles {
    /** How many families may stand in one line of {@code extends} and {@code eventsOf}. */
    static final int MAX_ANCESTORS = 16;

    private final Map<String, CounterEntry> counters = new LinkedHashMap<>();
    private final Map<String, List<FamilyEntry>> entries = new LinkedHashMap<>();
    private final Map<String, ResolvedFamily> families = new HashMap<>();
    private final Map<String, Integer> ancestors = new HashMap<>();
    private final Set<String> terms = new HashSet<>();
    private final Set<String> constants = new HashSet<>();
    private final Map<String, RuleEntry> rules = new LinkedHashMap<>();
    private final ChipTable chips;
    private final ShippedFiles shipped = ShippedFiles.shared();

    /** Notes what is defined twice, and what is wrong with inheritance. */
    UserFiles(List<DefinitionFile> files, FileErrors faults) {
        List<ChipEntry> allChips = new ArrayList<>();
        for (DefinitionFile file : files) {
            for (CounterEntry counter : file.counters()) {
                add(counter, faults);
            }
            for (FamilyEntry family : file.families()) {
                add(family, faults);
            }
            for (RuleEntry rule : file.rules()) {
                RuleEntry first = rules.putIfAbsent(rule.name().key(), rule);
                if (first != null) {
                    duplicate(rule.name(), first.name(), faults);
                }
            }
            allChips.addAll(file.chips());
        }
        for (ChipEntry chip : allChips) {
            ChipTable.constantNames(chip).forEach(name -> constants.add(Names.key(name)));
        }
        chips = new ChipTable(allChips, faults);
        for (List<FamilyEntry> parts : entries.values()) {
            resolve(parts.get(0).name(), new ArrayList<>(), faults);
        }
    }

    Map<String, CounterEntry> counters() {
        return counters;
    }

    List<CounterRule> rules() {
        return rules.values().stream().map(RuleEntry::rule).toList();
    }

    /** Returns the counter that enabling a name means. */
    Symbol counterSymbol(String name) {
        return Symbol.of(name, counters.containsKey(Names.key(name)) ? Origin.USER : Origin.SHIPPED);
    }

    /** Returns whether any of the families declares a term with this key. */
    boolean hasTerm(String key) {
        return terms.contains(key);
    }

    /** Returns whether any of the families or chips gives a constant with this key. */
    boolean hasConstant(String key) {
        return constants.contains(key);
    }

    /** Returns a line for each counter, term or family that has a shipped one's name. */
    List<String> warnings() {
        List<String> lines = new ArrayList<>();
        for (CounterEntry counter : counters.values()) {
            if (shipped.counter(counter.name().text()) != null) {
                lines.add(hides(
                        counter.name(),
                        "counter",
                        "To change only its formula, give that under a family's 'formulas'."));
            }
        }
        for (List<FamilyEntry> parts : entries.values()) {
            Word name = parts.get(0).name();
            if (parts.get(0).declares() && shipped.family(name.text()) != null) {
                lines.add(hides(name, "family", "To add to it, leave out 'title', 'extends' and 'eventsOf'."));
            }
            Set<Symbol> declared = Objects.requireNonNull(family(name.text())).terms();
            parts.stream()
                    .flatMap(part -> part.formulas().stream())
                    .filter(formula -> formula.term()
                            && declared.contains(Symbol.of(formula.name().text(), Origin.SHIPPED)))
                    .forEach(term ->
                            lines.add(hides(term.name(), "term", "To replace it, move yours under 'formulas'.")));
        }
        return lines;
    }

    private static String hides(Word name, String kind, String advice) {
        return name.position() + ": warning: " + name.quoted() + " hides the shipped " + kind
                + " of that name, but not from shipped definitions. " + advice;
    }

    ChipTable chips() {
        return chips;
    }

    /** Returns a family that the files define or add to. */
    @Nullable
    ResolvedFamily family(String name) {
        return families.get(Names.key(name));
    }

    /** Returns the shipped families, and then the new ones. */
    List<String> familyNames() {
        Map<String, String> names = new LinkedHashMap<>();
        for (String name : shipped.familyNames()) {
            names.put(Names.key(name), name);
        }
        for (List<FamilyEntry> parts : entries.values()) {
            names.putIfAbsent(parts.get(0).name().key(), parts.get(0).name().text());
        }
        return List.copyOf(names.values());
    }

    private void add(CounterEntry counter, FileErrors faults) {
        Word name = counter.name();
        if (Query.named(name.text()) == Query.TIME) {
            faults.add(name.position(), name.quoted() + " is reserved, since reports rely on it; choose another name.");
            return;
        }

        CounterEntry first = counters.putIfAbsent(name.key(), counter);
        if (first != null) {
            duplicate(name, first.name(), faults);
        }
    }

    /** Files may come in any order, so the entry that declares a family is put before those that add to it. */
    private void add(FamilyEntry family, FileErrors faults) {
        List<FamilyEntry> parts = entries.computeIfAbsent(family.name().key(), key -> new ArrayList<>());
        boolean declared = !parts.isEmpty() && parts.get(0).declares();
        if (declared && family.declares()) {
            duplicate(family.name(), parts.get(0).name(), faults);
        }
        parts.add(family.declares() && !declared ? 0 : parts.size(), family);
        family.ideal().keySet().forEach(name -> constants.add(Names.key(name)));
        family.features().forEach(feature -> constants.add(feature.key()));
        family.formulas().stream()
                .filter(FormulaEntry::term)
                .forEach(term -> terms.add(term.name().key()));
    }

    /** Returns the family that a word names; {@code heirs} are those that wait for it. */
    private @Nullable ResolvedFamily resolve(@Nullable Word name, List<String> heirs, FileErrors faults) {
        if (name == null) {
            return null;
        }
        List<FamilyEntry> parts = entries.get(name.key());
        if (parts == null) {
            ResolvedFamily family = shipped.family(name.text());
            if (family == null) {
                faults.unknown(name.position(), "unknown family " + name.quoted(), name.text(), this::familyNames);
            }
            return family;
        }
        if (heirs.contains(name.key())) {
            List<String> cycle = heirs.subList(heirs.indexOf(name.key()), heirs.size());
            faults.add(
                    name.position(),
                    "families inherit in a cycle: " + String.join(" -> ", cycle) + " -> " + name.key() + ".");
            return null;
        }
        if (heirs.size() + ancestors.getOrDefault(name.key(), 0) > MAX_ANCESTORS) {
            faults.add(name.position(), "a family has more ancestors than the limit of " + MAX_ANCESTORS + ".");
            return null;
        }
        if (!families.containsKey(name.key())) {
            heirs.add(name.key());
            families.put(name.key(), combine(parts, heirs, faults));
            heirs.remove(heirs.size() - 1);
        }
        return families.get(name.key());
    }

    private ResolvedFamily combine(List<FamilyEntry> parts, List<String> heirs, FileErrors faults) {
        FamilyEntry first = parts.get(0);
        ResolvedFamily family =
                first.declares() ? null : shipped.family(first.name().text());
        if (family == null && !first.declares()) {
            faults.unknown(
                    first.name().position(),
                    "there is no family " + first.name().quoted() + " to add to (a new one needs 'title' or 'extends')",
                    first.name().text(),
                    () -> familyNames().stream()
                            .filter(name -> !name.equals(first.name().text()))
                            .toList());
        }
        List<FamilyEntry> additions = parts;
        if (family == null) {
            List<ResolvedFamily> parents = first.parents().stream()
                    .map(parent -> resolve(parent, heirs, faults))
                    .filter(Objects::nonNull)
                    .toList();
            family = ResolvedFamily.of(
                    first, parents, resolve(first.eventsOf(), heirs, faults), counters.keySet(), faults);
            for (Word base : bases(first)) {
                ancestors.merge(first.name().key(), 1 + ancestors.getOrDefault(base.key(), 0), Math::max);
            }
            additions = parts.subList(1, parts.size());
        }
        for (FamilyEntry addition : additions) {

            family = family.amendedBy(addition, counters.keySet(), faults);
        }
        findRepeats(parts, faults);
        return family;
    }

    private static List<Word> bases(FamilyEntry entry) {
        return Stream.concat(entry.parents().stream(), Stream.ofNullable(entry.eventsOf()))
                .toList();
    }

    /** A user may correct what we ship, but where two of their own files disagree, neither should win in silence. */
    private static void findRepeats(List<FamilyEntry> parts, FileErrors faults) {
        Map<String, Word> seen = new HashMap<>();
        BiConsumer<String, Word> once = (scope, name) -> {
            Word first = seen.putIfAbsent(scope + name.key(), name);
            if (first != null) {
                duplicate(name, first, faults);
            }
        };
        for (FamilyEntry part : parts) {
            part.formulas().forEach(formula -> once.accept("formula ", formula.name()));
            part.blocks().forEach(block -> once.accept("block ", block.name()));
            for (EventTable.BlockEvents block : part.events().blocks()) {
                block.all()
                        .forEach(event -> once.accept("event " + block.block().key() + ".", event.name()));
            }
        }
    }

    private static void duplicate(Word name, Word first, FileErrors faults) {
        faults.add(
                name.position(),
                "duplicate " + name.quoted() + ", first at " + first.position() + "; remove or rename one.");
    }
}
