package io.github.gpa4j.internal.shared.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Writes maps, lists and single values as YAML that {@link YamlFile} reads back. */
public final class YamlWriter {
    private static final int LINE_WIDTH = 110;

    /** A mapping that stands this deep or deeper goes in braces, unless it holds a list. */
    private static final int INLINE_DEPTH = 2;

    private YamlWriter() {}

    /** Returns the text, which is ASCII with LF line ends. A single value is written by its {@code toString}. */
    public static String write(Map<String, ?> root) {
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new FailsafeSchema())
                .setUseUnicodeEncoding(false)
                .setWidth(LINE_WIDTH)
                .build();
        return new Present(settings)
                .emitToString(
                        new Serialize(settings).serializeOne(node(root, 0)).iterator());
    }

    private static Node node(Object value, int depth) {
        if (value instanceof Map<?, ?> map) {
            List<NodeTuple> tuples = new ArrayList<>();
            map.forEach((key, item) -> tuples.add(new NodeTuple(node(key, depth + 1), node(item, depth + 1))));
            boolean inline = depth >= INLINE_DEPTH && map.values().stream().noneMatch(List.class::isInstance);
            return new MappingNode(Tag.MAP, tuples, inline ? FlowStyle.FLOW : FlowStyle.BLOCK);
        }
        if (value instanceof List<?> list) {
            List<Node> items = list.stream().map(item -> node(item, depth + 1)).toList();
            return new SequenceNode(Tag.SEQ, items, FlowStyle.FLOW);
        }
        return new ScalarNode(Tag.STR, value.toString(), ScalarStyle.PLAIN);
    }
}
