package io.github.gpa4j.mock.internal;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Reads the blocks of a device file. */
final class BlockReader {
    /** What a named event is like unless the file says otherwise. */
    static final Block.DriverEvent USUAL_EVENT = new Block.DriverEvent("", Unit.ITEMS, false, false);

    private static final int MAX_BLOCKS = 1024;
    private static final int MAX_COPIES = 1024;
    private static final int MAX_EVENTS = 65_536;
    private static final int MAX_EVENTS_IN_ALL = 1_000_000;

    private final FileErrors faults;
    private final Map<String, Limits.Pool> pools = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    /** The first spelling of each mode, since the planner compares modes exactly. */
    private final Map<String, String> modes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    BlockReader(YamlValue sharedSlots, FileErrors faults) {
        this.faults = faults;
        for (YamlValue.Entry entry : sharedSlots.entries()) {
            if (!entry.value().isPresent()) {
                entry.value().fault("the pool " + FileErrors.quote(entry.key()) + " needs a number of slots.");
            }
            pools.put(entry.key(), new Limits.Pool(entry.key(), entry.value().integer(0, MAX_EVENTS, 0)));
        }
    }

    List<Block> blocks(YamlValue all) {
        List<YamlValue.Entry> entries = all.entries();
        if (entries.size() > MAX_BLOCKS) {
            all.fault("there are more blocks than the limit of " + MAX_BLOCKS + ".");
            return List.of();
        }
        List<Block> blocks = entries.stream().map(this::block).toList();
        if (blocks.stream().mapToInt(Block::eventCount).sum() > MAX_EVENTS_IN_ALL) {
            all.fault("the blocks have more events together than the limit of " + MAX_EVENTS_IN_ALL + ".");
        }
        return blocks;
    }

    private Block block(YamlValue.Entry entry) {
        Fields block = entry.value()
                .fields(
                        "events",
                        "slots",
                        "mode",
                        "pool",
                        "copies",
                        "readings",
                        "covers",
                        "guess",
                        "wrapNanos",
                        "unit",
                        "derived",
                        "listed",
                        "names");
        List<Block.DriverEvent> named = namedEvents(block);
        YamlValue events = named.isEmpty() ? block.required("events") : block.get("events");
        int eventCount = events.integer(0, MAX_EVENTS, named.size());
        if (!named.isEmpty() && eventCount != named.size()) {
            events.fault("'events' is " + eventCount + ", but " + named.size() + " are named; leave 'events' out.");
        }
        return new Block(
                entry.key(),
                eventCount,
                limits(block),
                coverage(block),
                block.get("wrapNanos").wholeNumber(0, Long.MAX_VALUE, 0),
                named);
    }

    private Limits limits(Fields block) {
        String mode = DeviceFileReader.optionalText(block.get("mode"));
        String poolName = DeviceFileReader.optionalText(block.get("pool"));
        Limits.Pool pool = poolName == null ? null : pools.get(poolName);
        if (poolName != null && pool == null) {
            String message = "the pool " + FileErrors.quote(poolName) + " is not listed under 'pools'";
            faults.unknown(block.get("pool").position(), message, poolName, pools::keySet);
        }
        return new Limits(
                block.required("slots").integer(0, MAX_EVENTS, 0),
                mode == null ? null : modes.computeIfAbsent(mode, first -> first),
                pool);
    }

    private static Coverage coverage(Fields block) {
        int copies = block.get("copies").integer(1, MAX_COPIES, 1);
        List<Double> weights = new ArrayList<>();
        for (YamlValue item : block.get("covers").list()) {
            double weight = item.number(1);
            boolean possible = weight >= 1.0 / MAX_COPIES && weight <= MAX_COPIES;
            if (!possible) {
                item.fault("a reading must cover from 1/" + MAX_COPIES + " to " + MAX_COPIES + " copies.");
            }
            weights.add(possible ? weight : 1);
        }
        int readings = block.get("readings").integer(1, MAX_COPIES, weights.isEmpty() ? copies : weights.size());
        if (weights.size() <= 1) {
            weights = Collections.nCopies(readings, weights.isEmpty() ? (double) copies / readings : weights.get(0));
        } else if (weights.size() > MAX_COPIES) {
            block.get("covers").fault("there are more readings than the limit of " + MAX_COPIES + ".");
        } else if (weights.size() != readings) {
            block.get("covers")
                    .fault("'covers' has " + weights.size() + " numbers for " + readings
                            + " readings; give one for all, or one for each.");
        }
        return new Coverage(copies, weights, DeviceFileReader.optionalText(block.get("guess")));
    }

    private static List<Block.DriverEvent> namedEvents(Fields block) {
        Block.DriverEvent usual = event("", block, USUAL_EVENT);
        List<YamlValue> items = block.get("names").list();
        if (items.size() > MAX_EVENTS) {
            block.get("names").fault("there are more names than the limit of " + MAX_EVENTS + ".");
            return List.of(usual);
        }
        List<Block.DriverEvent> events = new ArrayList<>();
        for (YamlValue item : items) {
            if (item.isMapping()) {
                Fields fields = item.fields("name", "unit", "derived", "listed");
                events.add(event(fields.required("name").text(), fields, usual));
            } else {
                events.add(new Block.DriverEvent(item.text(), usual.unit(), usual.derived(), usual.listed()));
            }
        }
        return List.copyOf(events);
    }

    private static Block.DriverEvent event(String name, Fields fields, Block.DriverEvent usual) {
        return new Block.DriverEvent(
                name,
                Objects.requireNonNullElse(fields.get("unit").choice(Unit.values()), usual.unit()),
                fields.get("derived").bool(usual.derived()),
                fields.get("listed").bool(usual.listed()));
    }
}
