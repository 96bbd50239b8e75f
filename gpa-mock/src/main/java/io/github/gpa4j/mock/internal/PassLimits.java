package io.github.gpa4j.mock.internal;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses a pass that the hardware could not count. It shares no code with the planner, whose plans it judges. */
final class PassLimits {
    private PassLimits() {}

    static void check(List<Event> events) {
        Map<Block, Integer> inBlock = new HashMap<>();
        Map<String, Integer> inPool = new HashMap<>();
        String passMode = null;
        for (Event event : events) {
            Block block = event.block();
            Limits limits = block.limits();
            if (event.select() < 0 || event.select() >= block.eventCount()) {
                throw new GpaException("the block " + block.name() + " has no event " + event.select());
            }
            if (inBlock.merge(block, 1, Integer::sum) > limits.slots()) {
                throw new GpaException("the block " + block.name() + " has only " + limits.slots() + " slots");
            }
            Limits.Pool pool = limits.pool();
            if (pool != null && inPool.merge(pool.name(), 1, Integer::sum) > pool.slots()) {
                throw new GpaException("the pool " + pool.name() + " has only " + pool.slots() + " slots");
            }
            String mode = limits.mode();
            if (mode != null && passMode != null && !mode.equals(passMode)) {
                throw new GpaException("the modes " + passMode + " and " + mode + " cannot share a pass");
            }
            passMode = mode == null ? passMode : mode;
        }
    }
}
