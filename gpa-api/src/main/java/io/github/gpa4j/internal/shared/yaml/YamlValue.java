package io.github.gpa4j.internal.shared.yaml;

import io.github.gpa4j.internal.shared.text.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A value in a file, which may be absent. Asking for the wrong kind notes a fault and gives an empty answer or the
 * fallback, so reading can go on. An absent value gives the same without a fault.
 */
public final class YamlValue {
    private static final int MAX_NUMBER_LENGTH = 40;

    private final @Nullable Node node;
    private final String label;
    private final Position position;
    private final FileErrors faults;

    /** The label is what faults call the value, and {@code near} is its position if it is absent. */
    YamlValue(@Nullable Node node, String label, Position near, FileErrors faults) {
        boolean blank = node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
        this.node = blank ? null : node;
        this.label = label;
        this.position = this.node == null ? near : YamlFile.position(near.file(), this.node.getStartMark());
        this.faults = faults;
    }

    static YamlValue unreadable(String file, FileErrors faults) {
        return new YamlValue(null, "the file", Position.of(file), faults);
    }

    /** Returns whether a value was written. A key with nothing after it has none. */
    public boolean isPresent() {
        return node != null;
    }

    /** Returns whether the value is a single text or number. */
    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    /** Returns whether the value is keys and values. */
    public boolean isMapping() {
        return node instanceof MappingNode;
    }

    /** Returns where the value starts; if it is absent, where its key or mapping does. */
    public Position position() {
        return position;
    }

    /** Returns the position of a character of {@link #text}, or of the start if the text is escaped or wrapped. */
    public Position position(int offset) {
        if (!(node instanceof ScalarNode scalar) || node.getEndMark().isEmpty()) {
            return position;
        }
        Mark end = node.getEndMark().get();
        String written = scalar.getValue();
        int quote = scalar.isPlain() ? 0 : 1;
        if (end.getLine() + 1 != position.line()
                || end.getColumn() + 1 - position.column() != written.length() + 2 * quote) {
            return position;
        }
        int indent = written.length() - written.stripLeading().length();
        return new Position(position.file(), position.line(), position.column() + quote + indent + offset);
    }

    /** Notes a fault at this value. */
    public void fault(String message) {
        faults.add(position, message);
    }

    /** Returns the text without spaces around it, or an empty string. */
    public String text() {
        if (node instanceof ScalarNode scalar) {
            return SourceText.strip(scalar.getValue());
        }
        expected("text");
        return "";
    }

    /** Returns a whole number from {@code min} to {@code max}, written in decimal or after {@code 0x}. */
    public int integer(int min, int max, int fallback) {
        return (int) wholeNumber(min, max, fallback);
    }

    /** Like {@link #integer}, for 64 bits. */
    public long wholeNumber(long min, long max, long fallback) {
        Long value = node instanceof ScalarNode ? parseWhole(text()) : null;
        if (value != null && value >= min && value <= max) {
            return value;
        }
        expected("a whole number from " + min + " to " + max);
        return fallback;
    }

    private static @Nullable Long parseWhole(String text) {
        try {
            return text.regionMatches(true, 0, "0x", 0, 2)
                    ? Long.parseLong(text.substring(2), 16)
                    : Long.parseLong(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /** Returns a finite number. */
    public double number(double fallback) {
        double value = node instanceof ScalarNode ? parseNumber(text()) : Double.NaN;
        if (Double.isFinite(value)) {
            return value;
        }
        expected("a number such as 64 or 0.5");
        return fallback;
    }

    private static double parseNumber(String text) {
        Long whole = parseWhole(text);
        if (whole != null) {
            return whole.doubleValue();
        }
        try {
            // Stricter than Double.parseDouble, which takes "1d" and "NaN".
            return text.length() > MAX_NUMBER_LENGTH ? Double.NaN : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Returns true or false, which may also be written yes or no. */
    public boolean bool(boolean fallback) {
        return switch (node instanceof ScalarNode ? Names.key(text()) : "") {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> {
                expected("true or false");
                yield fallback;
            }
        };
    }

    /** Returns the constant that the text names in any letter case, or null. */
    public <E extends Enum<E>> @Nullable E choice(E[] choices) {
        String text = node instanceof ScalarNode ? text() : "";
        StringJoiner names = new StringJoiner(", ", "one of ", "");
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(text)) {
                return choice;
            }
            names.add(Names.key(choice.name()));
        }
        expected(names.toString());
        return null;
    }

    /** Returns a list's items. A single value counts as a list of one. */
    public List<YamlValue> list() {
        if (!(node instanceof SequenceNode sequence)) {
            return node == null ? List.of() : List.of(this);
        }
        List<YamlValue> items = new ArrayList<>();
        for (Node item : sequence.getValue()) {
            YamlValue value = new YamlValue(item, "an item of " + label, position, faults);
            if (value.isPresent()) {
                items.add(value);
            }
        }
        return items;
    }

    /** Returns a mapping's entries in order. A key that repeats in any letter case is a fault, and is left out. */
    public List<Entry> entries() {
        if (!(node instanceof MappingNode mapping)) {
            expected("keys and values, each as 'key: value'");
            return List.of();
        }
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Position at = YamlFile.position(position.file(), tuple.getKeyNode().getStartMark());
            String key = keyOf(tuple);
            if (key.isEmpty()) {
                faults.add(at, "a key of " + label + " must be a name.");
                continue;
            }
            Entry entry = new Entry(key, at, new YamlValue(tuple.getValueNode(), FileErrors.quote(key), at, faults));
            Entry first = entries.putIfAbsent(Names.key(key), entry);
            if (first != null) {
                faults.add(
                        at,
                        "duplicate " + FileErrors.quote(key) + ", first on line "
                                + first.position().line() + "; remove or rename one.");
            }
        }
        return new ArrayList<>(entries.values());
    }

    /** Returns a mapping that has fixed keys, matched in any letter case. Any other key is a fault. */
    public Fields fields(String... allowed) {
        return new Fields(this, List.of(allowed), faults);
    }

    /** Looks a key up without judging the others. */
    @Nullable
    YamlValue peek(String key) {
        if (node instanceof MappingNode mapping) {
            for (NodeTuple tuple : mapping.getValue()) {
                if (keyOf(tuple).equalsIgnoreCase(key)) {
                    return new YamlValue(tuple.getValueNode(), FileErrors.quote(key), position, faults);
                }
            }
        }
        return null;
    }

    String label() {
        return label;
    }

    private static String keyOf(NodeTuple tuple) {
        return tuple.getKeyNode() instanceof ScalarNode scalar ? SourceText.strip(scalar.getValue()) : "";
    }

    private void expected(String kind) {
        if (node != null) {
            String other = isMapping() ? "keys and values" : "a list";
            fault(label + " must be " + kind + ", not "
                    + (node instanceof ScalarNode ? FileErrors.quote(text()) : other) + ".");
        }
    }

    /**
     * A key and its value.
     *
     * @param key as written, without spaces around it
     * @param position where the key stands
     * @param value what follows it
     */
    public record Entry(String key, Position position, YamlValue value) {}
}
