package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.BlockEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEvents;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.definitions.EventTable.BlockEvents;
import io.github.gpa4j.internal.definitions.EventTable.NamedEvent;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Block;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A family as one of its chips sees it. */
final class ChipFamily implements Family {
    private final ResolvedFamily family;
    private final UserFiles user;
    private final List<EventTable> tables = new ArrayList<>();
    private final Map<String, List<BlockEvents>> shortLists = new ConcurrentHashMap<>();

    /** The test tells whether a name under {@code chipEvents} means this chip. */
    ChipFamily(ResolvedFamily family, UserFiles user, Predicate<String> isThisChip) {
        this.family = family;
        this.user = user;
        for (FamilyEntry source : family.eventSources()) {
            for (ChipEvents own : source.chipEvents()) {
                if (isThisChip.test(own.chip().text())) {
                    tables.add(own.events());
                }
            }
            tables.add(source.events());
        }
    }

    @Override
    public String name() {
        return family.name();
    }

    @Override
    public String title() {
        return family.title();
    }

    @Override
    public String source() {
        return family.source();
    }

    @Override
    public Optional<Formula> formula(String name) {
        FormulaEntry entry = family.formulas().get(user.counterSymbol(name));
        return entry == null ? Optional.empty() : Optional.of(entry.formula());
    }

    @Override
    public String role(String block) {
        BlockEntry entry = family.blocks().get(block);
        return entry == null ? "" : entry.role();
    }

    @Override
    public OptionalInt select(String block, String event) {
        NamedEvent found = named(shortLists(block), event);
        if (found == null) {
            found = named(longLists(block), event);
        }
        return found == null ? OptionalInt.empty() : OptionalInt.of(found.select());
    }

    @Override
    public boolean isFeature(String name) {
        return family.features().contains(Names.key(name));
    }

    @Override
    public int perCycle(String block, int select) {
        return shortLists(block).stream()
                .flatMap(events -> events.at(select).stream())
                .mapToInt(NamedEvent::perCycle)
                .max()
                .orElse(1);
    }

    @Override
    public Optional<CombineRule> combineRule(Block.DriverEvent event) {
        return family.eventSources().stream()
                .flatMap(source -> source.combineRules().stream())
                .filter(rule -> rule.appliesTo(event))
                .findFirst();
    }

    @Override
    public Optional<String> eventName(String block, int select) {
        Optional<String> name = nameAt(shortLists(block), block, select);
        return name.isPresent() ? name : nameAt(longLists(block), block, select);
    }

    @Override
    public List<String> eventNames(String block) {
        return Stream.concat(shortLists(block).stream(), longLists(block).stream())
                .flatMap(events -> events.all().stream())
                .map(event -> event.name().text())
                .distinct()
                .toList();
    }

    ResolvedFamily resolved() {
        return family;
    }

    /** Returns the blocks that are listed or have named events. */
    Set<String> blockNames() {
        Set<String> names = new LinkedHashSet<>(family.blocks().names());
        for (EventTable table : tables) {
            table.blocks().forEach(events -> names.add(events.block().text()));
        }
        return names;
    }

    /** Returns whether a block is listed or has named events. */
    boolean knowsBlock(String block) {
        return family.blocks().get(block) != null || !shortLists(block).isEmpty();
    }

    private static @Nullable NamedEvent named(List<BlockEvents> lists, String event) {
        String key = Names.key(event);
        for (BlockEvents events : lists) {
            NamedEvent found = events.named(key);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private Optional<String> nameAt(List<BlockEvents> lists, String block, int select) {
        for (BlockEvents events : lists) {
            for (NamedEvent event : events.at(select)) {
                // A table that prevails may have moved this name to another select.
                if (select(block, event.name().text()).orElse(-1) == select) {
                    return Optional.of(event.name().text());
                }
            }
        }
        return Optional.empty();
    }

    private List<BlockEvents> shortLists(String block) {
        String key = Names.key(block);
        List<BlockEvents> lists = shortLists.get(key);
        if (lists == null) {
            lists = new ArrayList<>();
            for (EventTable table : tables) {
                collect(table, key, lists);
            }
            // Callers can ask about any name, so only the blocks that exist are remembered.
            if (!lists.isEmpty()) {
                shortLists.put(key, lists);
            }
        }
        return lists;
    }

    private List<BlockEvents> longLists(String block) {
        List<BlockEvents> lists = new ArrayList<>();
        for (String owner : family.longLists()) {
            collect(ShippedFiles.shared().longList(owner), block, lists);
        }
        return lists;
    }

    private void collect(EventTable table, String block, List<BlockEvents> lists) {
        BlockEvents own = table.block(block);
        if (own != null) {
            lists.add(own);
        }
        BlockEntry entry = family.blocks().get(block);
        Word like = entry == null ? null : entry.like();
        BlockEvents shared = like == null ? null : table.block(like.text());
        if (shared != null) {
            lists.add(shared);
        }
    }
}
