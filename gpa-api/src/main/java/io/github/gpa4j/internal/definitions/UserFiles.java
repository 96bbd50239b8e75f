package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.Names;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.yaml.Faults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's files taken together, with their families resolved. Never changed once made. */
final class UserFiles {
    /** How many families may stand in one line of {@code extends} and {@code eventsOf}. */
    static final int MOST_ANCESTORS = 16;

    private final Map<String, CounterEntry> counters = new LinkedHashMap<>();
    private final Map<String, List<FamilyEntry>> entries = new LinkedHashMap<>();
    private final Map<String, ResolvedFamily> families = new HashMap<>();
    private final Map<String, Integer> ancestors = new HashMap<>();
    private final ChipTable chips;
    private final ShippedFiles shipped = ShippedFiles.shared();

    /** Notes what is defined twice, and what is wrong with inheritance. */
    UserFiles(List<DefinitionFile> files, Faults faults) {
        List<ChipEntry> allChips = new ArrayList<>();
        for (DefinitionFile file : files) {
            for (CounterEntry counter : file.counters()) {
                add(counter, faults);
            }
            for (FamilyEntry family : file.families()) {
                entries.computeIfAbsent(family.name().key(), key -> new ArrayList<>())
                        .add(family);
            }
            allChips.addAll(file.chips());
        }
        chips = new ChipTable(allChips, faults);
        for (List<FamilyEntry> parts : entries.values()) {
            resolve(parts.get(0).name(), new ArrayList<>(), faults);
        }
    }

    Map<String, CounterEntry> counters() {
        return counters;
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

    private void add(CounterEntry counter, Faults faults) {
        Word name = counter.name();
        CounterEntry ours = shipped.counter(name.text());
        if (ours != null) {
            faults.add(
                    name.position(),
                    "duplicate " + name.quoted() + ": gpa4j has a counter "
                            + ours.name().quoted()
                            + "; choose another name, or to change a family's formula use 'families'.");
            return;
        }
        CounterEntry first = counters.putIfAbsent(name.key(), counter);
        if (first != null) {
            duplicate(name, first.name(), faults);
        }
    }

    /** Returns the family that a word names; {@code heirs} are those that wait for it. */
    private @Nullable ResolvedFamily resolve(@Nullable Word name, List<String> heirs, Faults faults) {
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
        if (heirs.size() + ancestors.getOrDefault(name.key(), 0) > MOST_ANCESTORS) {
            faults.add(name.position(), "a family has more ancestors than the limit of " + MOST_ANCESTORS + ".");
            return null;
        }
        if (!families.containsKey(name.key())) {
            heirs.add(name.key());
            families.put(name.key(), combine(parts, heirs, faults));
            heirs.remove(heirs.size() - 1);
        }
        return families.get(name.key());
    }

    private ResolvedFamily combine(List<FamilyEntry> parts, List<String> heirs, Faults faults) {
        FamilyEntry first = parts.get(0);
        ResolvedFamily family = shipped.family(first.name().text());
        List<FamilyEntry> additions = parts;
        if (family == null) {
            List<ResolvedFamily> parents = first.parents().stream()
                    .map(parent -> resolve(parent, heirs, faults))
                    .filter(Objects::nonNull)
                    .toList();
            family = ResolvedFamily.of(first, parents, resolve(first.eventsOf(), heirs, faults), faults);
            for (Word base : bases(first)) {
                ancestors.merge(first.name().key(), 1 + ancestors.getOrDefault(base.key(), 0), Math::max);
            }
            additions = parts.subList(1, parts.size());
        }
        for (FamilyEntry addition : additions) {
            for (Word base : bases(addition)) {
                faults.add(
                        base.position(),
                        "the family " + addition.name().quoted() + " exists already, so this entry"
                                + " adds to it and cannot inherit; give a new family a new name.");
            }
            family = family.amendedBy(addition, faults);
        }
        findRepeats(parts, faults);
        return family;
    }

    private static List<Word> bases(FamilyEntry entry) {
        return Stream.concat(entry.parents().stream(), Stream.ofNullable(entry.eventsOf()))
                .toList();
    }

    /** A user may correct what we ship, but where two of their own files disagree, neither should win in silence. */
    private static void findRepeats(List<FamilyEntry> parts, Faults faults) {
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

    private static void duplicate(Word name, Word first, Faults faults) {
        faults.add(
                name.position(),
                "duplicate " + name.quoted() + ", first at " + first.position() + "; remove or rename one.");
    }
}
