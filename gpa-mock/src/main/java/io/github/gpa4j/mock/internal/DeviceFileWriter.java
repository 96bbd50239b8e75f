package io.github.gpa4j.mock.internal;

import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a device file, leaving out what {@link DeviceFileReader} would assume. */
public final class DeviceFileWriter {
    private static final int LINE_WIDTH = 120;
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z][\\w-]*");

    private final StringBuilder out = new StringBuilder();

    private DeviceFileWriter() {}

    /** Returns the file's text, which is ASCII with LF line ends. */
    public static String write(DeviceModel model) {
        DeviceFileWriter writer = new DeviceFileWriter();
        writer.line("format: " + DeviceFileReader.FORMAT);
        writer.facts(model.facts());
        writer.queries(model.lacking());
        writer.hardware(model.hardware());
        return writer.out.toString();
    }

    private void facts(DeviceFacts facts) {
        line("device:");
        line("  vendor: " + text(facts.vendor()));
        line("  name: " + text(facts.name()));
        line("  driver: " + text(facts.driver()));
        facts.pciId().ifPresent(id -> line(String.format(Locale.ROOT, "  pciId: 0x%04X", id)));
    }

    private void queries(Map<Query, String> lacking) {
        List<String> offered = Arrays.stream(Query.values())
                .filter(query -> !lacking.containsKey(query))
                .map(Query::counterName)
                .toList();
        list("", "queries", offered);
        if (!lacking.isEmpty()) {
            line("lacks:");
            lacking.forEach((query, reason) -> line("  " + query.counterName() + ": " + text(reason)));
        }
    }

    private void hardware(Hardware hardware) {
        if (hardware.family() != null) {
            line("family: " + text(hardware.family()));
        }
        if (hardware.chip() != null) {
            line("chip: " + text(hardware.chip()));
        }
        if (!hardware.constants().isEmpty()) {
            line("constants:");
            new TreeMap<>(hardware.constants()).forEach(this::constant);
        }
        if (hardware.blocks().isEmpty()) {
            line("absence: " + text(hardware.absence()));
            return;
        }
        List<Limits.Pool> pools = hardware.blocks().stream()
                .map(block -> block.limits().pool())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!pools.isEmpty()) {
            line("pools:");
            pools.forEach(pool -> line("  " + text(pool.name()) + ": " + pool.slots()));
        }
        line("blocks:");
        hardware.blocks().forEach(this::block);
    }

    private void constant(String name, Hardware.Constant constant) {
        String value = number(constant.value());
        String guess = constant.guess();
        line("  " + text(name) + ": " + (guess == null ? value : "{value: " + value + ", guess: " + text(guess) + "}"));
    }

    private void block(Block block) {
        List<String> fields = new ArrayList<>();
        if (block.driverEvents().isEmpty()) {
            fields.add("events: " + block.eventCount());
        }
        Limits limits = block.limits();
        fields.add("slots: " + limits.slots());
        if (limits.mode() != null) {
            fields.add("mode: " + text(limits.mode()));
        }
        if (limits.pool() != null) {
            fields.add("pool: " + text(limits.pool().name()));
        }
        fields.addAll(coverage(block.coverage()));
        if (block.wrapNanos() != 0) {
            fields.add("wrapNanos: " + block.wrapNanos());
        }
        if (block.driverEvents().isEmpty()) {
            line("  " + text(block.name()) + ": {" + String.join(", ", fields) + "}");
            return;
        }
        Block.DriverEvent commonest = commonestKind(block.driverEvents());
        fields.addAll(differences(commonest, BlockReader.USUAL_EVENT));
        line("  " + text(block.name()) + ":");
        fields.forEach(field -> line("    " + field));
        list(
                "    ",
                "names",
                block.driverEvents().stream()
                        .map(event -> event(event, commonest))
                        .toList());
    }

    /** Returns the unit and flags that most events have, which are then written once for the block. */
    private static Block.DriverEvent commonestKind(List<Block.DriverEvent> events) {
        Map<Block.DriverEvent, Integer> counts = new LinkedHashMap<>();
        for (Block.DriverEvent event : events) {
            counts.merge(new Block.DriverEvent("", event.unit(), event.derived(), event.listed()), 1, Integer::sum);
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static List<String> coverage(Coverage coverage) {
        List<String> fields = new ArrayList<>();
        if (coverage.copies() != 1) {
            fields.add("copies: " + coverage.copies());
        }
        List<Double> weights = coverage.weights();
        if (weights.stream().distinct().count() > 1) {
            fields.add(
                    weights.stream().map(DeviceFileWriter::number).collect(Collectors.joining(", ", "covers: [", "]")));
        } else {
            boolean whole = weights.get(0) == (double) coverage.copies() / weights.size();
            if (!whole || weights.size() != coverage.copies()) {
                fields.add("readings: " + weights.size());
            }
            if (!whole) {
                fields.add("covers: " + number(weights.get(0)));
            }
        }
        if (coverage.guess() != null) {
            fields.add("guess: " + text(coverage.guess()));
        }
        return fields;
    }

    private static String event(Block.DriverEvent event, Block.DriverEvent usual) {
        List<String> fields = differences(event, usual);
        String name = text(event.name());
        return fields.isEmpty() ? name : "{name: " + name + ", " + String.join(", ", fields) + "}";
    }

    private static List<String> differences(Block.DriverEvent event, Block.DriverEvent usual) {
        List<String> fields = new ArrayList<>();
        if (event.unit() != usual.unit()) {
            fields.add("unit: " + Names.key(event.unit().name()));
        }
        if (event.derived() != usual.derived()) {
            fields.add("derived: " + event.derived());
        }
        if (event.listed() != usual.listed()) {
            fields.add("listed: " + event.listed());
        }
        return fields;
    }

    /** Writes a list in brackets, filling each line. */
    private void list(String indent, String key, List<String> items) {
        StringBuilder row = new StringBuilder(indent + key + ": [");
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i < items.size() - 1 ? "," : "");
            if (i > 0 && row.length() + item.length() + 2 > LINE_WIDTH) {
                line(row.toString());
                row = new StringBuilder(indent + " ");
            }
            row.append(i > 0 ? " " : "").append(item);
        }
        line(row + "]");
    }

    private void line(String line) {
        out.append(line).append('\n');
    }

    private static String number(double value) {
        return value == (long) value ? Long.toString((long) value) : Double.toString(value);
    }

    /** A driver's strings can hold anything, so all but a simple word is quoted. */
    private static String text(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                quoted.append('\\').appendCodePoint(c);
            } else if (c < ' ' || c > '~') {
                quoted.append(String.format(Locale.ROOT, Character.isBmpCodePoint(c) ? "\\u%04X" : "\\U%08X", c));
            } else {
                quoted.appendCodePoint(c);
            }
        });
        return quoted.append('"').toString();
    }
}
