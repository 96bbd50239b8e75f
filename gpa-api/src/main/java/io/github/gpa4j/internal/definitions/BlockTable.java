package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.definitions.DefinitionFile.BlockEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.spi.Catalog.BlockFacts;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A family's blocks and pools, with every default filled in. Immutable. */
final class BlockTable {
    static final BlockTable EMPTY = new BlockTable(Map.of(), Map.of(), Map.of());

    private final Map<String, BlockEntry> blocks;
    private final Map<String, Limits.Pool> pools;

    /** The same blocks as another API reaches them, for a block that gives neither its events nor its slots. */
    private final Map<String, BlockEntry> defaults;

    private BlockTable(
            Map<String, BlockEntry> blocks, Map<String, Limits.Pool> pools, Map<String, BlockEntry> defaults) {
        this.blocks = blocks;
        this.pools = pools;
        this.defaults = defaults;
    }

    /** Returns these blocks, ready for new ones that are described in another family's table. */
    BlockTable withDefaults(BlockTable other) {
        return new BlockTable(blocks, pools, other.blocks);
    }

    /** Returns these blocks with those of a family's entry added. One that is already here keeps what is not given. */
    BlockTable with(FamilyEntry family, FileErrors faults) {
        BlockTable table = new BlockTable(new LinkedHashMap<>(blocks), new LinkedHashMap<>(pools), defaults);
        for (Limits.Pool pool : family.pools()) {
            table.pools.put(Names.key(pool.name()), pool);
        }
        for (BlockEntry block : family.blocks()) {
            table.blocks.put(block.name().key(), table.completed(block, faults));
        }
        return table;
    }

    private BlockEntry completed(BlockEntry block, FileErrors faults) {
        Word pool = block.pool();
        if (pool != null && !pools.containsKey(pool.key())) {
            faults.unknown(
                    pool.position(),
                    "the pool " + pool.quoted() + " is not under 'pools'",
                    pool.text(),
                    () -> pools.values().stream().map(Limits.Pool::name).toList());
        }
        Word like = block.like();
        BlockEntry earlier = blocks.get(block.name().key());
        BlockEntry model = like == null ? earlier : blocks.get(like.key());
        int copies = either(block.copies(), model == null ? 1 : model.copies());
        if (model == null
                && like == null
                && block.eventCount() == BlockEntry.UNSET
                && block.slots() == BlockEntry.UNSET) {
            model = defaults.get(block.name().key());
        }
        if (model == null) {
            if (like != null) {
                faults.unknown(
                        like.position(), "no earlier block is called " + like.quoted(), like.text(), this::names);
            } else if (block.eventCount() == BlockEntry.UNSET || block.slots() == BlockEntry.UNSET) {
                faults.add(
                        block.name().position(), "the block " + block.name().quoted() + " needs 'events' and 'slots'.");
            }
            model = block;
        }
        // A block that is like another takes its event names from the first of that line.
        Word namesFrom = model.like() != null ? model.like() : like;
        BlockEntry identity = earlier == null ? block : earlier;
        return new BlockEntry(
                identity.name(),
                namesFrom,
                Math.max(1, copies),
                either(block.eventCount(), model.eventCount()),
                either(block.slots(), model.slots()),
                block.mode() != null ? block.mode() : model.mode(),
                pool != null ? pool : model.pool(),
                block.driverName().isEmpty() ? identity.driverName() : block.driverName(),
                either(block.firstId(), identity.firstId()),
                block.role().isEmpty() ? model.role() : block.role());
    }

    private static int either(int given, int otherwise) {
        return given == BlockEntry.UNSET ? otherwise : given;
    }

    boolean isEmpty() {
        return blocks.isEmpty();
    }

    @Nullable
    BlockEntry get(String name) {
        return blocks.get(Names.key(name));
    }

    List<String> names() {
        return blocks.values().stream().map(block -> block.name().text()).toList();
    }

    List<BlockFacts> facts() {
        List<BlockFacts> facts = new ArrayList<>();
        for (BlockEntry block : blocks.values()) {
            String name = block.name().text();
            Word pool = block.pool();
            facts.add(new BlockFacts(
                    name,
                    block.copies(),
                    block.eventCount(),
                    block.slots(),
                    block.mode(),
                    pool == null ? null : pools.get(pool.key()),
                    block.driverName().isEmpty() ? name : block.driverName(),
                    block.firstId()));
        }
        return List.copyOf(facts);
    }
}
