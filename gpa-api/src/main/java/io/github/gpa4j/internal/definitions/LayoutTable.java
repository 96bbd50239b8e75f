package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import io.github.gpa4j.spi.BlockLayout;
import io.github.gpa4j.spi.ChipLayout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The architectures of {@code amd-layout.yaml}. Immutable. */
final class LayoutTable {
    private static final int MAX_SIMDS_PER_UNIT = 16;

    private final List<Architecture> architectures = new ArrayList<>();

    LayoutTable(YamlValue file) {
        Fields root = file.fields("format", "sizes", "sequencerSlots", "architectures", "blocks");
        Map<String, BlockLayout> common = withBlocks(Map.of(), root.required("blocks"));
        for (YamlValue.Entry entry : root.required("architectures").entries()) {
            Fields fields = entry.value().fields("hasBlock", "family", "simdsPerUnit", "blocks");
            ChipLayout layout = new ChipLayout(
                    entry.key(),
                    fields.required("simdsPerUnit").integer(1, MAX_SIMDS_PER_UNIT, 1),
                    withBlocks(common, fields.get("blocks")),
                    texts(root.required("sizes")),
                    root.required("sequencerSlots").text());
            architectures.add(new Architecture(fields.get("hasBlock").text(), texts(fields.get("family")), layout));
        }
    }

    /** Returns the first architecture that fits. The last fits every chip. */
    ChipLayout find(@Nullable String family, Collection<String> blocks) {
        return architectures.stream()
                .filter(known -> known.block().isEmpty() || blocks.contains(known.block()))
                .filter(known -> known.families().isEmpty()
                        || (family != null && known.families().contains(family)))
                .findFirst()
                .orElseThrow()
                .layout();
    }

    private static Map<String, BlockLayout> withBlocks(Map<String, BlockLayout> earlier, YamlValue table) {
        Map<String, BlockLayout> blocks = new HashMap<>(earlier);
        for (YamlValue.Entry entry : table.entries()) {
            Fields fields = entry.value().fields("like", "per", "each", "count", "mode", "sequencer");
            BlockLayout model = blocks.getOrDefault(fields.get("like").text(), BlockLayout.SINGLE);
            YamlValue mode = fields.get("mode");
            blocks.put(
                    entry.key(),
                    new BlockLayout(
                            Objects.requireNonNullElse(
                                    fields.get("per").choice(BlockLayout.Scope.values()), model.scope()),
                            Objects.requireNonNullElse(
                                    fields.get("each").choice(BlockLayout.Part.values()), model.each()),
                            fields.get("count").number(model.count()),
                            mode.isPresent() ? mode.text() : model.mode(),
                            fields.get("sequencer").bool(model.sequencer())));
        }
        return Map.copyOf(blocks);
    }

    private static Set<String> texts(YamlValue list) {
        return list.list().stream().map(YamlValue::text).collect(Collectors.toUnmodifiableSet());
    }

    /** A layout, with the block that its chips have and the families that they belong to. Empty means any. */
    private record Architecture(String block, Set<String> families, ChipLayout layout) {}
}
