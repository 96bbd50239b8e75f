package io.github.gpa4j.vk.internal.counters;

import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block, and the driver's counter behind each of its events.
 *
 * @param block the block
 * @param counters the counters, by select
 */
record CounterGroup(Block block, List<DriverCounter> counters) {
    /** Makes a group whose counters the driver has added up over the chip. */
    static CounterGroup of(
            String name,
            List<DriverCounter> counters,
            List<Block.DriverEvent> events,
            Limits limits,
            @Nullable String guess) {
        return new CounterGroup(
                new Block(name, counters.size(), limits, new Coverage(1, List.of(1.0), guess), 0, events), counters);
    }
}
