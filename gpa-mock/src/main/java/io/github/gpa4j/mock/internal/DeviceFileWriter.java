package io.github.gpa4j.mock.internal;

import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.YamlWriter;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.Query;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a device file, leaving out what {@link DeviceFileReader} would assume. */
public final class DeviceFileWriter {
    private DeviceFileWriter() {}

    /** Returns the file's text, which is ASCII with LF line ends. */
    public static String write(DeviceModel model) {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("format", DeviceFileReader.FORMAT);
        file.put("device", facts(model.facts()));
        file.put(
                "queries",
                Arrays.stream(Query.values())
                        .filter(query -> !model.lacking().containsKey(query))
                        .map(Query::counterName)
                        .toList());
        Map<String, String> lacks = new LinkedHashMap<>();
        model.lacking().forEach((query, reason) -> lacks.put(query.counterName(), reason));
        putUnlessEmpty(file, "lacks", lacks);
        file.putAll(hardware(model.hardware()));
        return YamlWriter.write(file);
    }

    private static Map<String, Object> facts(DeviceFacts facts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("vendor", facts.vendor());
        fields.put("name", facts.name());
        fields.put("driver", facts.driver());
        facts.pciId().ifPresent(id -> fields.put("pciId", String.format(Locale.ROOT, "0x%04X", id)));
        return fields;
    }

    private static Map<String, Object> hardware(Hardware hardware) {
        Map<String, Object> fields = new LinkedHashMap<>();
        putUnlessNull(fields, "family", hardware.family());
        putUnlessNull(fields, "chip", hardware.chip());
        Map<String, Object> constants = new TreeMap<>();
        hardware.constants().forEach((name, constant) -> constants.put(name, constant(constant)));
        putUnlessEmpty(fields, "constants", constants);
        Map<String, Integer> pools = new LinkedHashMap<>();
        Map<String, Object> blocks = new LinkedHashMap<>();
        for (Block block : hardware.blocks()) {
            Limits.Pool pool = block.limits().pool();
            if (pool != null) {
                pools.put(pool.name(), pool.slots());
            }
            blocks.putIfAbsent(block.name(), block(block));
        }
        putUnlessEmpty(fields, "pools", pools);
        putUnlessEmpty(fields, "blocks", blocks);
        if (blocks.isEmpty() || !hardware.absence().isEmpty()) {
            fields.put("absence", hardware.absence());
        }
        return fields;
    }

    private static Object constant(Hardware.Constant constant) {
        if (constant.guess() == null) {
            return number(constant.value());
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("value", number(constant.value()));
        fields.put("guess", constant.guess());
        return fields;
    }

    private static Map<String, Object> block(Block block) {
        Map<String, Object> fields = new LinkedHashMap<>();
        List<Block.DriverEvent> named = block.driverEvents();
        if (named.isEmpty()) {
            fields.put("events", block.eventCount());
        }
        Limits limits = block.limits();
        fields.put("slots", limits.slots());
        putUnlessNull(fields, "mode", limits.mode());
        if (limits.pool() != null) {
            fields.put("pool", limits.pool().name());
        }
        fields.putAll(coverage(block.coverage()));
        if (block.wrapNanos() != 0) {
            fields.put("wrapNanos", block.wrapNanos());
        }
        if (!named.isEmpty()) {
            Block.DriverEvent commonest = commonestKind(named);
            fields.putAll(differences(commonest, BlockReader.USUAL_EVENT));
            fields.put(
                    "names",
                    named.stream().map(event -> event(event, commonest)).toList());
        }
        return fields;
    }

    /** Returns the unit and flags that most events have, which are then written once for the block. */
    private static Block.DriverEvent commonestKind(List<Block.DriverEvent> events) {
        Map<Block.DriverEvent, Integer> counts = new LinkedHashMap<>();
        for (Block.DriverEvent event : events) {
            counts.merge(new Block.DriverEvent("", event.unit(), event.derived(), event.listed()), 1, Integer::sum);
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static Map<String, Object> coverage(Coverage coverage) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (coverage.copies() != 1) {
            fields.put("copies", coverage.copies());
        }
        List<Double> weights = coverage.weights();
        if (weights.stream().distinct().count() > 1) {
            fields.put("covers", weights.stream().map(DeviceFileWriter::number).toList());
        } else {
            boolean whole = weights.get(0) == (double) coverage.copies() / weights.size();
            if (!whole || weights.size() != coverage.copies()) {
                fields.put("readings", weights.size());
            }
            if (!whole) {
                fields.put("covers", number(weights.get(0)));
            }
        }
        putUnlessNull(fields, "guess", coverage.guess());
        return fields;
    }

    private static Object event(Block.DriverEvent event, Block.DriverEvent usual) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", event.name());
        fields.putAll(differences(event, usual));
        return fields.size() == 1 ? event.name() : fields;
    }

    private static Map<String, Object> differences(Block.DriverEvent event, Block.DriverEvent usual) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (event.unit() != usual.unit()) {
            fields.put("unit", Names.key(event.unit().name()));
        }
        if (event.derived() != usual.derived()) {
            fields.put("derived", event.derived());
        }
        if (event.listed() != usual.listed()) {
            fields.put("listed", event.listed());
        }
        return fields;
    }

    private static void putUnlessNull(Map<String, Object> fields, String key, @Nullable String value) {
        if (value != null) {
            fields.put(key, value);
        }
    }

    private static void putUnlessEmpty(Map<String, Object> fields, String key, Map<String, ?> value) {
        if (!value.isEmpty()) {
            fields.put(key, value);
        }
    }

    private static String number(double value) {
        return value == (long) value ? Long.toString((long) value) : Double.toString(value);
    }
}
