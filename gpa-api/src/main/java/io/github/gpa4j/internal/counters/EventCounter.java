package io.github.gpa4j.internal.counters;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.evaluation.Term;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Combination;
import io.github.gpa4j.spi.Event;
import java.util.List;
import java.util.Optional;

/** One hardware event as a counter: its total over the chip. */
final class EventCounter extends AvailableCounter {
    private final Event event;
    private final String rawName;
    private final List<String> aliases;
    private final boolean derived;

    /**
     * Makes the counter.
     *
     * @param name its name, which is bare where the driver lists the event among the named counters
     * @param rawName the event's name with its block
     * @param typed the name that it was asked for by
     */
    EventCounter(String name, String rawName, String typed, Event event) {
        super(name, unitOf(event), Term.total(event));
        this.event = event;
        this.rawName = rawName;
        aliases = List.of(rawName, typed, event.counterName());
        Block.DriverEvent described = event.described();
        derived = described != null && described.derived();
    }

    @Override
    public String group() {
        return event.block().name();
    }

    @Override
    public String summary() {
        return derived
                ? "A figure that the driver works out itself, in its group " + group() + "."
                : "Event " + event.select() + " of the " + group() + " block, added up over the chip.";
    }

    @Override
    public String reading() {
        return "gpa4j has no description of this event; see the vendor's or the driver's documentation.";
    }

    @Override
    public String caveat() {
        if (event.combination() instanceof Combination.Mean mean) {
            Block.DriverEvent weight = mean.weight().described();
            return "For a sample that has children or repeats it is a mean, weighted by "
                    + (weight == null ? mean.weight().counterName() : weight.name()) + ".";
        }
        return event.combination() instanceof Combination.None
                ? "It cannot be added up, so it is missing for a sample that has children or repeats."
                : "";
    }

    @Override
    public String formula() {
        return "sum(" + rawName + ")";
    }

    @Override
    public List<String> inputs() {
        return List.of(rawName);
    }

    @Override
    public Optional<String> busyUnit() {
        return Optional.empty();
    }

    @Override
    public List<String> aliases() {
        return aliases;
    }

    private static Unit unitOf(Event event) {
        Block.DriverEvent described = event.described();
        return described == null ? Unit.ITEMS : described.unit();
    }
}
