package io.github.gpa4j.internal.counters;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.evaluation.Unavailable;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A device's hardware events and constants by name, in any letter case. */
final class DeviceEvents {
    /** More digits might not fit an int. */
    private static final int MAX_SELECT_LENGTH = 9;

    private final Hardware hardware;
    private final Definitions definitions;
    private final @Nullable Family family;
    private final Map<String, Block> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Hardware.Constant> constants = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Event> listed = new LinkedHashMap<>();

    DeviceEvents(Hardware hardware, Definitions definitions) {
        this.hardware = hardware;
        this.definitions = definitions;
        String familyName = hardware.family();
        // With no block, no formula of the family could be read, so its file is left unparsed.
        family = familyName == null || hardware.blocks().isEmpty()
                ? null
                : definitions.family(familyName, hardware.chip()).orElse(null);
        constants.putAll(hardware.constants());
        for (Block block : hardware.blocks()) {
            blocks.putIfAbsent(block.name(), block);
            for (int select = 0; select < block.driverEvents().size(); select++) {
                Block.DriverEvent event = block.driverEvents().get(select);
                if (event.listed() && hasSlot(block)) {
                    listed.putIfAbsent(Names.key(event.name()), new Event(block, select));
                }
            }
        }
    }

    static boolean isSelect(String event) {
        return event.length() <= MAX_SELECT_LENGTH && FormulaParser.isSelect(event);
    }

    Hardware hardware() {
        return hardware;
    }

    Optional<Family> family() {
        return Optional.ofNullable(family);
    }

    Hardware.@Nullable Constant constant(String name) {
        Hardware.Constant reported = constants.get(name);
        if (reported != null || !isFeature(name)) {
            return reported;
        }
        // Drivers and saved device files do not report features, so the chip's entry is asked.
        double value = Optional.ofNullable(hardware.chip())
                .flatMap(definitions::chip)
                .map(chip -> chip.constants().get(name.toUpperCase(Locale.ROOT)))
                .orElse(0.0);
        return new Hardware.Constant(value, null);
    }

    boolean isFeature(String name) {
        return family != null && family.isFeature(name);
    }

    boolean hasBlock(String name) {
        return blocks.containsKey(name);
    }

    /** Returns the events that the driver lists as named counters, by the key of their bare names. */
    Map<String, Event> listed() {
        return listed;
    }

    /** Returns every event that can be read. */
    List<Event> all() {
        List<Event> events = new ArrayList<>();
        for (Block block : hardware.blocks()) {
            for (int select = 0; hasSlot(block) && select < block.eventCount(); select++) {
                events.add(new Event(block, select));
            }
        }
        return events;
    }

    /** Finds an event by the driver's name for it, its select, or its name in the definitions. */
    Event find(String blockName, String eventName) throws Unavailable {
        Block block = blocks.get(blockName);
        if (block == null) {
            throw new Unavailable(blocks.isEmpty() ? hardware.absence() : "the driver has no " + blockName + " block");
        }
        int select = selectOf(block, eventName).orElse(block.eventCount());
        if (select >= block.eventCount()) {
            throw new Unavailable("the driver's " + block.name() + " block has no event " + eventName + " among its "
                    + block.eventCount());
        }
        if (!hasSlot(block)) {
            throw new Unavailable("the driver gives the " + block.name() + " block no slot to count in");
        }
        return new Event(block, select, family != null ? family.perCycle(block.name(), select) : 1);
    }

    /** Returns a raw counter's name for people: by name where it has one, and otherwise by number. */
    String nameOf(Event event) {
        Block.DriverEvent described = event.described();
        Optional<String> name = Optional.ofNullable(described).map(Block.DriverEvent::name);
        if (name.isEmpty() && family != null) {
            name = family.eventName(event.block().name(), event.select());
        }
        return name.map(known -> event.block().name() + "." + known).orElseGet(event::counterName);
    }

    /** Returns why a counter that has no formula here has none. */
    String whyNoFormula() {
        if (blocks.isEmpty()) {
            return hardware.absence();
        }
        if (family != null) {
            return "the " + family.name() + " family has no such counter";
        }
        String advice = "use its raw counters, or name them in a definition file";
        String named = hardware.family();
        if (named == null) {
            return "there are no definitions for this GPU; " + advice;
        }
        return "there are no definitions for its family '" + named + "' (there are for "
                + String.join(", ", definitions.families()) + "); correct that name, " + advice;
    }

    private OptionalInt selectOf(Block block, String eventName) {
        for (int select = 0; select < block.driverEvents().size(); select++) {
            if (block.driverEvents().get(select).name().equalsIgnoreCase(eventName)) {
                return OptionalInt.of(select);
            }
        }
        if (isSelect(eventName)) {
            return OptionalInt.of(Integer.parseInt(eventName));
        }
        // Where the driver names its events, their numbers can move between its versions, so only its names count.
        return family == null || !block.driverEvents().isEmpty()
                ? OptionalInt.empty()
                : family.select(block.name(), eventName);
    }

    private static boolean hasSlot(Block block) {
        Limits.Pool pool = block.limits().pool();
        return block.limits().slots() > 0 && (pool == null || pool.slots() > 0);
    }
}
