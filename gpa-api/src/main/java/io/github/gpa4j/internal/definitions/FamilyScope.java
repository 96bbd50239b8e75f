package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.BlockEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a family's formulas may use: only what that family has. */
final class FamilyScope implements Scope {
    private static final int MAX_SELECT_LENGTH = 9;

    private final LayeredDefinitions definitions;
    private final ResolvedFamily family;
    private final ChipFamily events;
    private final Symbols symbols;
    private final Set<String> constants = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    FamilyScope(LayeredDefinitions definitions, ResolvedFamily family, List<ChipEntry> chips) {
        this.definitions = definitions;
        this.family = family;
        events = new ChipFamily(family, definitions.user(), anyChip -> true);
        symbols = new Symbols(definitions.user(), () -> Optional.of(family));
        constants.addAll(family.ideal().keySet());
        for (ChipEntry chip : chips) {
            if (chip.family().text().equalsIgnoreCase(family.name())) {
                constants.addAll(ChipTable.constantNames(chip));
            }
        }
    }

    ResolvedFamily family() {
        return family;
    }

    Symbols symbols() {
        return symbols;
    }

    ChipFamily events() {
        return events;
    }

    Set<String> constants() {
        return constants;
    }

    boolean hasConstant(String name) {
        return constants.contains(name);
    }

    /** Returns the formula that a name in another stands for on this family's chips. */
    @Nullable
    FormulaEntry formula(Formula user, String name) {
        return symbols.entry(symbols.usedIn(user, name));
    }

    @Override
    public @Nullable Miss findName(Formula user, String name) {
        Symbol symbol = symbols.usedIn(user, name);
        boolean counter = symbols.isCounter(symbol);
        if (symbols.entry(symbol) != null || (counter ? symbol.query() != null : hasConstant(name))) {
            return null;
        }
        if (counter) {

            return new Miss(
                    family.name() + " has no formula for " + FileErrors.quote(name) + ", used", "", name, List::of);
        }
        return Miss.ofName(name, () -> {
            List<String> known = Scope.counterNames(definitions);
            known.addAll(family.formulaNames());
            known.addAll(constants);
            return known;
        });
    }

    @Override
    public @Nullable Miss findRaw(String block, String event) {
        BlockEntry listed = family.blocks().get(block);
        boolean numbered = FormulaParser.isSelect(event);
        if (listed == null && !(family.blocks().isEmpty() && (numbered || events.knowsBlock(block)))) {
            return Miss.ofBlock(block, events::blockNames);
        }
        if (!numbered) {
            return events.select(block, event).isPresent()
                    ? null
                    : Miss.ofEvent(block, event, () -> events.eventNames(block));
        }
        int count = listed == null || listed.eventCount() == BlockEntry.UNSET ? Integer.MAX_VALUE : listed.eventCount();
        if (event.length() <= MAX_SELECT_LENGTH && Integer.parseInt(event) < count) {
            return null;
        }
        return new Miss(
                "unknown event " + FileErrors.quote(block + "." + event),
                " (selects end at " + (count - 1) + ")",
                event,
                List::of);
    }
}
