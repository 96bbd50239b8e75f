package io.github.gpa4j.internal.planning;

import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the events, and the slots and modes that they compete for, so that planning works on arrays. */
final class Resources {
    static final int NONE = -1;

    private final Map<Event, Demand> demands = new HashMap<>();
    private final Map<String, Integer> blocks = new HashMap<>();
    private final Map<String, Integer> pools = new HashMap<>();
    private final List<Integer> slots = new ArrayList<>();
    private final List<String> modes = new ArrayList<>();
    private final List<Integer> blocksInMode = new ArrayList<>();

    Demand demandOf(Event event) {
        Demand demand = demands.get(event);
        if (demand == null) {
            Limits limits = event.block().limits();
            Limits.Pool pool = limits.pool();
            int mode = modeOf(limits.mode());
            if (mode != NONE && !blocks.containsKey(event.block().name())) {
                blocksInMode.set(mode, blocksInMode.get(mode) + 1);
            }
            demand = new Demand(
                    demands.size(),
                    number(blocks, event.block().name(), limits.slots()),
                    pool == null ? NONE : number(pools, pool.name(), pool.slots()),
                    mode);
            demands.put(event, demand);
        }
        return demand;
    }

    int eventCount() {
        return demands.size();
    }

    /** Returns the slots of each block and pool in an empty pass. */
    int[] slots() {
        return slots.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns how many blocks can be read in a mode. One with few leaves its passes open to little else. */
    int breadth(int mode) {
        return mode == NONE ? Integer.MAX_VALUE : blocksInMode.get(mode);
    }

    private int number(Map<String, Integer> numbers, String name, int slotCount) {
        Integer number = numbers.putIfAbsent(name, slots.size());
        if (number != null) {
            return number;
        }
        slots.add(slotCount);
        return slots.size() - 1;
    }

    private int modeOf(@Nullable String mode) {
        if (mode != null && !modes.contains(mode)) {
            modes.add(mode);
            blocksInMode.add(0);
        }
        return mode == null ? NONE : modes.indexOf(mode);
    }

    /** What one event takes from a pass: a slot of its block, one of its pool, and the pass's mode. */
    record Demand(int event, int block, int pool, int mode) {}
}
