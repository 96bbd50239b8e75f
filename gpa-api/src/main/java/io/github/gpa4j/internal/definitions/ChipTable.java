package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.PciEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.Position;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds chips by name and by PCI id. Immutable. */
final class ChipTable {
    private final List<ChipEntry> chips;
    private final Map<String, ChipEntry> byName = new LinkedHashMap<>();
    private final Map<Integer, ChipEntry> byId = new HashMap<>();

    /** Notes a fault for each name or id that is given twice. */
    ChipTable(List<ChipEntry> chips, FileErrors faults) {
        this.chips = chips;
        for (ChipEntry chip : chips) {
            for (Word name : chip.names()) {
                ChipEntry first = byName.putIfAbsent(name.key(), chip);
                if (first != null && !first.name().equals(chip.name())) {
                    duplicate(faults, name.position(), "chip name " + name.quoted(), first);
                }
            }
            for (PciEntry pci : chip.ids()) {
                ChipEntry first = byId.putIfAbsent(pci.id(), chip);
                if (first != null) {
                    duplicate(faults, pci.position(), String.format(Locale.ROOT, "PCI id 0x%04X", pci.id()), first);
                }
            }
        }
    }

    private static void duplicate(FileErrors faults, Position position, String what, ChipEntry first) {
        faults.add(
                position,
                "duplicate " + what + ", which the chip at " + first.name().position() + " has; remove one.");
    }

    List<ChipEntry> all() {
        return chips;
    }

    @Nullable
    ChipEntry named(String name) {
        return byName.get(Names.key(name.strip()));
    }

    /** Returns the chip whose main name is an alias of another table's chip. */
    @Nullable
    ChipEntry amending(ChipEntry other) {
        for (Word alias : other.aliases()) {
            ChipEntry chip = byName.get(alias.key());
            if (chip != null && chip.name().key().equals(alias.key())) {
                return chip;
            }
        }
        return null;
    }

    @Nullable
    ChipEntry withId(OptionalInt pciId) {
        return pciId.isPresent() ? byId.get(pciId.getAsInt()) : null;
    }

    /** Returns the chip with the longest name that stands as whole words in a device's name. */
    @Nullable
    ChipEntry namedIn(String deviceName) {
        String text = Names.key(deviceName);
        String longest = "";
        for (String name : byName.keySet()) {
            if (name.length() > longest.length() && containsWord(text, name)) {
                longest = name;
            }
        }
        return byName.get(longest);
    }

    /** Returns a chip's constants, as they are for one PCI id if that is given. */
    static Map<String, Double> constants(ChipEntry chip, OptionalInt pciId) {
        Map<String, Double> constants = new LinkedHashMap<>(chip.constants());
        for (PciEntry pci : chip.ids()) {
            if (pci.id() == pciId.orElse(-1)) {
                constants.putAll(pci.constants());
            }
        }
        return constants;
    }

    /** Returns the names of the constants of a chip and of its variants. */
    static Set<String> constantNames(ChipEntry chip) {
        Set<String> names = new HashSet<>(chip.constants().keySet());
        // The ids of a variant share one map.
        Set<Map<String, Double>> variants = Collections.newSetFromMap(new IdentityHashMap<>());
        chip.ids().forEach(pci -> variants.add(pci.constants()));
        variants.forEach(constants -> names.addAll(constants.keySet()));
        return names;
    }

    static boolean containsWord(String text, String word) {
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            if (!isWordPart(text, at - 1) && !isWordPart(text, at + word.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWordPart(String text, int at) {
        return at >= 0 && at < text.length() && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_');
    }
}
