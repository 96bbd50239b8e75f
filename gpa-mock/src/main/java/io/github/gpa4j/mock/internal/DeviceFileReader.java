package io.github.gpa4j.mock.internal;

import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.Position;
import io.github.gpa4j.internal.shared.yaml.YamlFile;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a device file, reporting all its faults together. */
public final class DeviceFileReader {
    static final int FORMAT = 1;

    private static final int MAX_PCI_ID = 0xFFFF;

    private final FileErrors faults = new FileErrors();

    private DeviceFileReader() {}

    /** Reads a user's file, or throws {@link IllegalArgumentException}. */
    public static DeviceModel read(Path file) {
        DeviceFileReader reader = new DeviceFileReader();
        return reader.device(YamlFile.read(file, FORMAT, reader.faults));
    }

    /** Reads a stream, which faults call by a name, or throws {@link IllegalArgumentException}. */
    public static DeviceModel read(String name, InputStream in) throws IOException {
        DeviceFileReader reader = new DeviceFileReader();
        return reader.device(YamlFile.read(name, in, FORMAT, reader.faults));
    }

    static @Nullable String optionalText(YamlValue value) {
        String text = value.text();
        return text.isEmpty() ? null : text;
    }

    private DeviceModel device(YamlValue file) {
        Fields root = file.fields(
                "format", "device", "queries", "lacks", "family", "chip", "absence", "constants", "pools", "blocks");
        DeviceModel model = new DeviceModel(facts(root.required("device")), lacking(root), hardware(root));
        faults.throwIfAny();
        return model;
    }

    private static DeviceFacts facts(YamlValue device) {
        if (!device.isPresent()) {
            return new DeviceFacts("", "", "", OptionalInt.empty(), true);
        }
        Fields fields = device.fields("vendor", "name", "driver", "pciId");
        YamlValue pciId = fields.get("pciId");
        return new DeviceFacts(
                fields.required("vendor").text(),
                fields.required("name").text(),
                fields.required("driver").text(),
                pciId.isPresent() ? OptionalInt.of(pciId.integer(0, MAX_PCI_ID, 0)) : OptionalInt.empty(),
                true);
    }

    /** A file lists what it has, so that it does not gain a query that a later release adds. */
    private Map<Query, String> lacking(Fields root) {
        Map<Query, String> lacking = new EnumMap<>(Query.class);
        for (Query query : Query.values()) {
            lacking.put(query, "its device file does not list that query");
        }
        for (YamlValue offered : root.get("queries").list()) {
            Query query = query(offered.text(), offered.position());
            if (query != null) {
                lacking.remove(query);
            }
        }
        for (YamlValue.Entry entry : root.get("lacks").entries()) {
            Query query = query(entry.key(), entry.position());
            String reason = entry.value().text();
            if (query != null && !lacking.containsKey(query)) {
                faults.add(entry.position(), query.counterName() + " is under both 'queries' and 'lacks'; keep one.");
            } else if (query != null && !reason.isEmpty()) {
                lacking.put(query, reason);
            }
        }
        return lacking;
    }

    private @Nullable Query query(String name, Position position) {
        Query query = Query.named(name);
        if (query == null) {
            faults.unknown(
                    position,
                    "unknown query " + FileErrors.quote(name),
                    name,
                    () -> Arrays.stream(Query.values()).map(Query::counterName).toList());
        }
        return query;
    }

    private Hardware hardware(Fields root) {
        List<Block> blocks = new BlockReader(root.get("pools"), faults).blocks(root.get("blocks"));
        String absence = root.get("absence").text();
        if (blocks.isEmpty() && absence.isEmpty()) {
            absence = "its device file lists no blocks";
        }
        String family = optionalText(root.get("family"));
        String chip = optionalText(root.get("chip"));
        return new Hardware(
                family == null ? null : Names.key(family),
                chip == null ? null : Names.key(chip),
                blocks,
                constants(root.get("constants")),
                absence);
    }

    private Map<String, Hardware.Constant> constants(YamlValue all) {
        Map<String, Hardware.Constant> constants = new TreeMap<>();
        for (YamlValue.Entry entry : all.entries()) {
            YamlValue value = entry.value();
            String guess = null;
            if (value.isMapping()) {
                Fields fields = value.fields("value", "guess");
                value = fields.required("value");
                guess = optionalText(fields.get("guess"));
            } else if (!value.isPresent()) {
                value.fault("the constant " + FileErrors.quote(entry.key()) + " needs a number.");
            }
            constants.put(entry.key().toUpperCase(Locale.ROOT), new Hardware.Constant(value.number(0), guess));
        }
        return Collections.unmodifiableMap(constants);
    }
}
