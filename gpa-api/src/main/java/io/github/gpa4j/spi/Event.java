package io.github.gpa4j.spi;

import org.jspecify.annotations.Nullable;

/**
 * One event of one block.
 *
 * @param block the block
 * @param select the event's number, from 0 to the block's event count
 */
public record Event(Block block, int select) implements RawCounter {
    @Override
    public String counterName() {
        return block.name() + "." + select;
    }

    @Override
    public int readingCount() {
        return block.coverage().readingCount();
    }

    /** Returns what the driver says of this event, or null where its names carry no meaning. */
    public Block.@Nullable DriverEvent described() {
        return select < block.driverEvents().size() ? block.driverEvents().get(select) : null;
    }
}
