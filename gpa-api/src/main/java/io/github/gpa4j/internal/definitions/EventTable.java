package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that one {@code events} mapping gives to selects. Immutable. */
final class EventTable {
    static final EventTable EMPTY = new EventTable(List.of());

    private final Map<String, BlockEvents> blocks = new LinkedHashMap<>();

    EventTable(List<BlockEvents> blocks) {
        for (BlockEvents events : blocks) {
            this.blocks.put(events.block.key(), events);
        }
    }

    Collection<BlockEvents> blocks() {
        return blocks.values();
    }

    @Nullable
    BlockEvents block(String name) {
        return blocks.get(Names.key(name));
    }

    /** A named select, with the most that one unit adds to it in a cycle. */
    record NamedEvent(Word name, int select, int perCycle) {}

    /** The named events of one block. */
    static final class BlockEvents {
        private final Word block;
        private final Map<String, NamedEvent> byName = new LinkedHashMap<>();
        private final Map<Integer, List<NamedEvent>> bySelect = new HashMap<>();

        BlockEvents(Word block, List<NamedEvent> events) {
            this.block = block;
            for (NamedEvent event : events) {
                byName.put(event.name().key(), event);
                bySelect.computeIfAbsent(event.select(), select -> new ArrayList<>(1))
                        .add(event);
            }
        }

        Word block() {
            return block;
        }

        Collection<NamedEvent> all() {
            return byName.values();
        }

        @Nullable
        NamedEvent named(String key) {
            return byName.get(key);
        }

        List<NamedEvent> at(int select) {
            return bySelect.getOrDefault(select, List.of());
        }
    }
}
