package io.github.gpa4j.spi;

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
}
