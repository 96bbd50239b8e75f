package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * All that the formulas of a family may mention, on any of its chips.
 *
 * @param family its blocks and formulas
 * @param names what its names stand for
 * @param events the named events of all its chips
 * @param constants those of its ideal chip and of its real ones, matched in any letter case
 */
record FamilyVocabulary(ResolvedFamily family, NameResolver names, ChipFamily events, Set<String> constants) {
    static FamilyVocabulary of(ResolvedFamily family, LayeredDefinitions definitions) {
        Set<String> constants = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        constants.addAll(family.ideal().keySet());
        constants.addAll(family.features());
        for (ChipEntry chip : definitions.allChips()) {
            if (chip.family().text().equalsIgnoreCase(family.name())) {
                constants.addAll(ChipTable.constantNames(chip));
            }
        }
        return new FamilyVocabulary(
                family,
                new NameResolver(definitions.user(), () -> Optional.of(family)),
                new ChipFamily(family, definitions.user(), anyChip -> true),
                constants);
    }
}
