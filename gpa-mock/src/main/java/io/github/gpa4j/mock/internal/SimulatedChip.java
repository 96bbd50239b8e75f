package io.github.gpa4j.mock.internal;

import io.github.gpa4j.internal.shared.text.CounterHints;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hardware counters of a simulated GPU, and their names. They are fixed when a context first asks for them. */
public final class SimulatedChip {
    private static final List<String> COUNTS = Arrays.stream(Query.values())
            .filter(query -> query != Query.TIME)
            .map(Query::counterName)
            .toList();

    private final Map<String, RawCounter> resolved = new HashMap<>();
    /** Whether the driver offers events under bare names, so that a name with no block may still be an event. */
    private final boolean listsEvents;

    private Function<Catalog, Hardware> source;
    private @Nullable Hardware hardware;
    private @Nullable Catalog catalog;

    SimulatedChip(Function<Catalog, Hardware> source, boolean listsEvents) {
        this.source = source;
        this.listsEvents = listsEvents;
    }

    /** Returns the chip that has every copy of every block of a family, each with a reading of its own. */
    static Hardware ideal(Catalog catalog, String name) {
        String family = catalog.families().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(null);
        if (family == null) {
            return Hardware.none(
                    "there is no family '" + name + "'; the families are " + String.join(", ", catalog.families()));
        }
        List<Block> blocks = catalog.blocks(family).stream()
                .map(block -> new Block(
                        block.name(),
                        block.eventCount(),
                        new Limits(block.slots(), block.mode(), block.pool()),
                        Coverage.perCopy(block.copies()),
                        0,
                        List.of()))
                .toList();
        Map<String, Hardware.Constant> constants = new TreeMap<>();
        catalog.idealConstants(family).forEach((key, value) -> constants.put(key, new Hardware.Constant(value, null)));
        String absence = blocks.isEmpty() ? "the definitions of " + family + " list no blocks" : "";
        return new Hardware(family, null, blocks, constants, absence);
    }

    /** Overrides or adds a constant. */
    public void constant(String name, double value) {
        change(chip -> {
            Map<String, Hardware.Constant> constants = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            constants.putAll(chip.constants());
            constants.put(
                    constants.containsKey(name) ? name : name.toUpperCase(Locale.ROOT),
                    new Hardware.Constant(value, null));
            return new Hardware(chip.family(), chip.chip(), chip.blocks(), constants, chip.absence());
        });
    }

    /** Refuses the name of a named or raw counter if it is known to be misspelt. */
    public void checkName(String counter) {
        if (Query.named(counter) != null || counter.contains(".")) {
            resolve(counter);
        } else if (catalog != null && listedEvent(counter) == null) {
            List<String> names = new ArrayList<>(listedNames());
            names.addAll(catalog.counterNames());
            if (names.stream().noneMatch(counter::equalsIgnoreCase)) {
                throw new IllegalArgumentException(
                        "Unknown counter '" + counter + "'" + CounterHints.suggestion(counter, names));
            }
        }
    }

    void change(UnaryOperator<Hardware> change) {
        if (hardware != null) {
            throw new IllegalStateException(
                    "The context has already read this device's hardware counters. Change the device before that.");
        }
        source = source.andThen(change);
    }

    Hardware fix(Catalog catalog) {
        hardware = source.apply(catalog);
        this.catalog = catalog;
        return hardware;
    }

    boolean fixed() {
        return hardware != null;
    }

    /**
     * Returns the raw counter of a name, allocating only the first time. Returns null for what may be an event while no
     * context has asked for the hardware counters: nothing can be counting it, and its family may not be known yet.
     */
    @Nullable
    RawCounter resolve(String name) {
        RawCounter counter = resolved.get(name);
        if (counter == null && (hardware != null || !mayBeEvent(name))) {
            counter = find(name);
            resolved.put(name, counter);
        }
        return counter;
    }

    private boolean mayBeEvent(String name) {
        return name.indexOf('.') >= 0 || (listsEvents && Query.named(name) == null);
    }

    private RawCounter find(String name) {
        RawCounter found = Query.named(name);
        if (found == null) {
            found = listedEvent(name);
        }
        if (found != null) {
            return found;
        }
        int dot = name.indexOf('.');
        if (dot >= 0) {
            return event(name.substring(0, dot), name.substring(dot + 1));
        }
        List<String> names =
                Stream.concat(COUNTS.stream(), listedNames().stream()).toList();
        throw new IllegalArgumentException("'" + name + "' is not a raw counter" + Names.suggestion(name, names)
                + " Name an event as BLOCK.EVENT, or set a named counter with sample(path).reads(name, value).");
    }

    private Event event(String blockName, String eventName) {
        Block block = blocks().stream()
                .filter(candidate -> candidate.name().equalsIgnoreCase(blockName))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This device has no block '" + blockName + "'"
                        + Names.suggestion(
                                blockName, blocks().stream().map(Block::name).toList())));
        int select = select(block, eventName);
        if (select < 0 || select >= block.eventCount()) {
            throw new IllegalArgumentException("The block " + block.name() + " has no event '" + eventName
                    + "'. Give an event's name, or a number below " + block.eventCount() + ".");
        }
        return new Event(block, select);
    }

    private int select(Block block, String event) {
        List<Block.DriverEvent> named = block.driverEvents();
        for (int select = 0; select < named.size(); select++) {
            if (named.get(select).name().equalsIgnoreCase(event)) {
                return select;
            }
        }
        if (event.matches("[0-9]{1,9}")) {
            return Integer.parseInt(event);
        }
        if (catalog == null || hardware == null || hardware.family() == null) {
            return -1;
        }
        return catalog.select(hardware.family(), hardware.chip(), block.name(), event)
                .orElse(-1);
    }

    private @Nullable Event listedEvent(String name) {
        for (Block block : blocks()) {
            List<Block.DriverEvent> named = block.driverEvents();
            for (int select = 0; select < named.size(); select++) {
                if (named.get(select).listed() && named.get(select).name().equalsIgnoreCase(name)) {
                    return new Event(block, select);
                }
            }
        }
        return null;
    }

    private List<String> listedNames() {
        return blocks().stream()
                .flatMap(block -> block.driverEvents().stream())
                .filter(Block.DriverEvent::listed)
                .map(Block.DriverEvent::name)
                .toList();
    }

    private List<Block> blocks() {
        return hardware == null ? List.of() : hardware.blocks();
    }
}
