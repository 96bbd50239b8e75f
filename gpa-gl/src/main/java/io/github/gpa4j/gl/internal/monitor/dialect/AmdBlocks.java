package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.ChipLayout;
import io.github.gpa4j.spi.Limits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the definitions say of one AMD chip's blocks. Of a chip that they do not know, that is only the layout. */
final class AmdBlocks {
    private final Map<String, Catalog.BlockFacts> facts = new LinkedHashMap<>();
    private final Map<String, Double> constants;
    private final ChipLayout layout;

    AmdBlocks(Catalog catalog, Optional<Catalog.Chip> chip, List<Group> groups) {
        chip.ifPresent(known -> catalog.blocks(known.family()).forEach(block -> facts.put(block.name(), block)));
        constants = chip.map(Catalog.Chip::constants).orElse(Map.of());
        String family = chip.map(Catalog.Chip::family).orElse(null);
        // The blocks tell the architecture, and every architecture has the names that sort groups into blocks.
        Set<String> names = catalog.layout(family, Set.of()).blocks().keySet();
        layout = catalog.layout(family, NumberedGroup.byBlock(groups, names).keySet());
    }

    /** Returns the family's blocks by name. */
    Map<String, Catalog.BlockFacts> facts() {
        return facts;
    }

    /** Returns the chip's usual figures. */
    Map<String, Double> constants() {
        return constants;
    }

    ChipLayout layout() {
        return layout;
    }

    /** Returns what a block can count at once, given the figure that the driver has for its groups. */
    Limits limits(String block, int maxActive) {
        Catalog.BlockFacts known = facts.get(block);
        Limits stated = known == null ? Limits.of(maxActive) : new Limits(maxActive, known.mode(), known.pool());
        return layout.limits(block, stated, constants);
    }
}
