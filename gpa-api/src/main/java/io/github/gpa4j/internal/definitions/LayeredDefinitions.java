package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.Device;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.YamlFile;
import io.github.gpa4j.spi.ChipLayout;
import io.github.gpa4j.spi.Query;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user's files over the shipped ones. */
final class LayeredDefinitions implements Definitions {
    private static final Prose NO_PROSE = new Prose("", "", "");

    private final ShippedFiles shipped = ShippedFiles.shared();
    private final UserFiles user;

    private @Nullable List<String> familyNames;

    private LayeredDefinitions(UserFiles user) {
        this.user = user;
    }

    static LayeredDefinitions load(List<Path> paths) {
        FileErrors faults = new FileErrors();
        List<DefinitionFile> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            if (seen.add(path.toAbsolutePath().normalize())) {
                files.add(DefinitionReader.read(
                        YamlFile.read(path, DefinitionReader.FORMAT, faults), Origin.USER, faults));
            }
        }
        LayeredDefinitions definitions = new LayeredDefinitions(new UserFiles(files, faults));
        if (!files.isEmpty()) {
            new DefinitionChecker(definitions, faults).check(files);
            faults.throwIfAny();
        }
        return definitions;
    }

    @Override
    public Optional<Meaning> meaning(String counter) {
        CounterEntry entry = counter(counter);
        return entry == null ? Optional.empty() : Optional.of(entry.meaning());
    }

    @Override
    public List<Meaning> meanings() {
        List<Meaning> meanings = new ArrayList<>();
        for (Map<String, CounterEntry> counters : List.of(shipped.portableCounters(), shipped.hardwareCounters())) {
            for (CounterEntry counter : counters.values()) {
                if (!user.counters().containsKey(counter.name().key())) {
                    meanings.add(counter.meaning());
                }
            }
        }
        for (CounterEntry counter : user.counters().values()) {
            meanings.add(counter.meaning());
        }

        return Collections.unmodifiableList(meanings);
    }

    @Override
    public List<String> counterNames() {
        return meanings().stream().map(Meaning::name).toList();
    }

    @Override
    public List<String> userCounterNames() {
        return user.counters().values().stream()
                .map(counter -> counter.name().text())
                .toList();
    }

    @Override
    public List<CounterRule> userRules() {
        return user.rules();
    }

    @Override
    public OptionalInt select(String family, @Nullable String chip, String block, String event) {
        return family(family, chip).map(known -> known.select(block, event)).orElse(OptionalInt.empty());
    }

    @Override
    public @Nullable Query query(String counter) {
        return user.counterSymbol(counter).query();
    }

    @Override
    public Prose prose(String counter) {
        CounterEntry entry = counter(counter);
        if (entry != null && !user.counters().containsKey(entry.name().key())) {
            entry = shipped.text(entry.meaning().group()).get(entry.name().key());
        }
        return entry == null ? NO_PROSE : entry.prose();
    }

    @Override
    public Optional<Formula> commonFormula(String counter) {
        return resolver(Optional::empty).counter(counter) instanceof Referent.Computed computed
                ? Optional.of(computed.formula())
                : Optional.empty();
    }

    @Override
    public Optional<Family> family(String name, @Nullable String chip) {
        ResolvedFamily family = resolved(name);
        return family == null
                ? Optional.empty()
                : Optional.of(new ChipFamily(family, user, other -> chip != null && sameChip(chip, other)));
    }

    @Override
    public NameResolver resolver(Supplier<Optional<Family>> family) {
        return new NameResolver(user, () -> family.get().map(known -> ((ChipFamily) known).resolved()));
    }

    @Override
    public List<String> warnings() {
        return user.warnings();
    }

    @Override
    public Optional<Chip> identify(Device device) {
        OptionalInt pciId = device.pciId();
        ChipEntry found = user.chips().withId(pciId);
        if (found == null) {
            found = user.chips().namedIn(device.name());
        }
        // Each vendor numbers its own devices, and the shipped ids are AMD's.
        if (found == null && pciId.isPresent() && isAmd(device)) {
            found = shipped.chipsMentioning(Integer.toHexString(pciId.getAsInt()))
                    .withId(pciId);
        }
        if (found == null) {
            found = shipped.chips().namedIn(device.name());
        }
        return found == null ? Optional.empty() : Optional.of(describe(found, pciId));
    }

    @Override
    public Optional<Chip> chip(String name) {
        ChipEntry found = user.chips().named(name);
        if (found == null) {
            found = shipped.chipsMentioning(name).named(name);
        }
        return found == null ? Optional.empty() : Optional.of(describe(found, OptionalInt.empty()));
    }

    @Override
    public synchronized List<String> families() {
        if (familyNames == null) {
            familyNames = user.familyNames();
        }
        return familyNames;
    }

    @Override
    public List<BlockFacts> blocks(String family) {
        ResolvedFamily resolved = resolved(family);
        return resolved == null ? List.of() : resolved.blocks().facts();
    }

    @Override
    public ChipLayout layout(@Nullable String family, Collection<String> blocks) {
        return shipped.layouts().find(family, blocks);
    }

    @Override
    public Map<String, Double> idealConstants(String family) {
        ResolvedFamily resolved = resolved(family);
        return resolved == null ? Map.of() : resolved.ideal();
    }

    UserFiles user() {
        return user;
    }

    private @Nullable CounterEntry counter(String name) {
        CounterEntry own = user.counters().get(Names.key(name));
        return own != null ? own : shipped.counter(name);
    }

    @Nullable
    ResolvedFamily resolved(String family) {
        ResolvedFamily own = user.family(family);
        return own != null ? own : shipped.family(family);
    }

    List<ChipEntry> allChips() {
        List<ChipEntry> all = new ArrayList<>(user.chips().all());
        all.addAll(shipped.chips().all());
        return all;
    }

    /** A user's chip that has the name of a shipped one amends it. */
    private Chip describe(ChipEntry found, OptionalInt pciId) {
        ChipEntry ours =
                shipped.chipsMentioning(found.name().text()).named(found.name().text());
        ChipEntry theirs = user.chips().named(found.name().text());
        if (theirs == null) {
            theirs = user.chips().amending(found);
        }
        Map<String, Double> constants = new LinkedHashMap<>();
        for (ChipEntry layer : new ChipEntry[] {ours, theirs}) {
            if (layer != null) {
                constants.putAll(ChipTable.constants(layer, pciId));
            }
        }
        String name = (ours != null ? ours : found).name().text();
        String family = (theirs != null ? theirs : found).family().text();
        for (String known : families()) {
            if (known.equalsIgnoreCase(family)) {
                family = known;
            }
        }
        return new Chip(name, family, Collections.unmodifiableMap(constants));
    }

    private boolean sameChip(String one, String other) {
        Optional<Chip> chip = chip(one);
        return chip.isPresent()
                && chip.get().name().equals(chip(other).map(Chip::name).orElse(null));
    }

    private static boolean isAmd(Device device) {
        String text = Names.key(device.vendor() + " " + device.name());
        return ChipTable.containsWord(text, "amd")
                || ChipTable.containsWord(text, "ati")
                || text.contains("radeon")
                || text.contains("advanced micro devices");
    }
}
