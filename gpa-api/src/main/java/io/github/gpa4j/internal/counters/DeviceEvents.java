package io.github.gpa4j.internal.counters;

import io.github.gpa4j.internal.definitions.CombineRule;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.evaluation.Unavailable;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Combination;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        }
        for (Block block : hardware.blocks()) {
            for (int select = 0; select < block.driverEvents().size(); select++) {
                Block.DriverEvent event = block.driverEvents().get(select);
                if (event.listed() && hasSlot(block) && !listed.containsKey(Names.key(event.name()))) {
                    listed.put(Names.key(event.name()), event(block, select));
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

    /** Returns whether the driver withholds some or all of its blocks. */
    private boolean hasAbsence() {
        return blocks.isEmpty() || !hardware.absence().isEmpty();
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
                events.add(event(block, select));
            }
        }
        return events;
    }

    /**
     * Finds an event by the driver's name for it, its select, or its name in the definitions. A block's name with
     * {@code *} in it means the first such block that has the event.
     */
    Event find(String blockName, String eventName) throws Unavailable {
        Block block = blocks.get(blockName);
        if (block == null && blockName.indexOf('*') >= 0 && !hasAbsence()) {
            block = firstBlockWith(blockName, eventName)
                    .orElseThrow(() -> new Unavailable("the driver has no counter '" + eventName + "'"));
        }
        if (block == null) {
            throw new Unavailable(hasAbsence() ? hardware.absence() : "the driver has no " + blockName + " block");
        }
        int select = selectOf(block, eventName).orElse(block.eventCount());
        if (select >= block.eventCount()) {
            throw new Unavailable("the driver's " + block.name() + " block has no event " + eventName + " among its "
                    + block.eventCount());
        }
        if (!hasSlot(block)) {
            throw new Unavailable("the driver gives the " + block.name() + " block no slot to count in");
        }
        return event(block, select);
    }

    private Optional<Block> firstBlockWith(String blockPattern, String eventName) {
        return hardware.blocks().stream()
                .filter(block -> Names.matches(blockPattern, block.name())
                        && selectOf(block, eventName).isPresent())
                .findFirst();
    }

    private Event event(Block block, int select) {
        return event(block, select, combinationOf(new Event(block, select)));
    }

    private Event event(Block block, int select, Combination combination) {
        return new Event(block, select, family != null ? family.perCycle(block.name(), select) : 1, combination);
    }

    private Combination combinationOf(Event event) {
        Block.DriverEvent described = event.described();
        if (described == null || !described.derived()) {
            return Combination.SUM;
        }
        CombineRule rule = family == null ? null : family.combineRule(described).orElse(null);
        if (rule == null) {
            return Combination.NONE;
        }
        return switch (rule.method()) {
            case SUM -> Combination.SUM;
            case NONE -> Combination.NONE;
            case MEAN -> meanOf(event, rule.weight());
        };
    }

    /** The weight is the event's own block's if that has one, and has to be read in the same pass. */
    private Combination meanOf(Event event, String weightPattern) {
        Block own = event.block();
        return Stream.concat(Stream.of(own), hardware.blocks().stream())
                .flatMap(block -> IntStream.range(0, block.driverEvents().size())
                        .filter(select -> Names.matches(
                                weightPattern, block.driverEvents().get(select).name()))
                        .mapToObj(select -> event(block, select, Combination.SUM)))
                .findFirst()
                .filter(weight ->
                        addsUp(weight) && isSingle(own) && isSingle(weight.block()) && fitTogether(own, weight.block()))
                .<Combination>map(Combination.Mean::new)
                .orElse(Combination.NONE);
    }

    private boolean addsUp(Event event) {
        Block.DriverEvent described = event.described();
        return described == null
                || !described.derived()
                || family().flatMap(known -> known.combineRule(described))
                        .filter(rule -> rule.method() == CombineRule.Method.SUM)
                        .isPresent();
    }

    private static boolean isSingle(Block block) {
        return block.coverage().copies() == 1 && block.coverage().readingCount() == 1;
    }

    private static boolean fitTogether(Block one, Block other) {
        Limits first = one.limits();
        Limits second = other.limits();
        Limits.Pool pool = first.pool();
        return (one.equals(other) ? first.slots() > 1 : hasSlot(other))
                && (pool == null || pool.slots() > 1 || !pool.equals(second.pool()))
                && (first.mode() == null
                        || second.mode() == null
                        || first.mode().equals(second.mode()));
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
        if (hasAbsence()) {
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
