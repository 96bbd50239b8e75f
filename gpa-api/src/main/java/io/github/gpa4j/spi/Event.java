package io.github.gpa4j.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One event of one block. Events are equal when their blocks and selects are.
 *
 * @param block the block
 * @param select the event's number, from 0 to the block's event count
 * @param perCycle the most that one unit adds to it in a cycle
 * @param combination how its readings in several spans make one value
 */
public record Event(Block block, int select, int perCycle, Combination combination) implements RawCounter {
    /** Makes an event that adds up, and by at most one in a cycle, as most do. */
    public Event(Block block, int select) {
        this(block, select, 1, Combination.SUM);
    }

    @Override
    public String counterName() {
        return block.name() + "." + select;
    }

    @Override
    public int readingCount() {
        return block.coverage().readingCount();
    }

    /** Returns this event and, if it combines as a mean, its weight. A pass reads them together. */
    public List<Event> withWeight() {
        return combination instanceof Combination.Mean mean ? List.of(this, mean.weight()) : List.of(this);
    }

    /** Returns the length of span from which a reading may have wrapped, or {@link Long#MAX_VALUE} if none can. */
    public long wrapNanos() {
        return block.wrapNanos() > 0 ? block.wrapNanos() / perCycle : Long.MAX_VALUE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Event event && select == event.select && block.equals(event.block);
    }

    @Override
    public int hashCode() {
        return 31 * block.hashCode() + select;
    }

    /** Returns what the driver says of this event, or null where its names carry no meaning. */
    public Block.@Nullable DriverEvent described() {
        return select < block.driverEvents().size() ? block.driverEvents().get(select) : null;
    }
}
