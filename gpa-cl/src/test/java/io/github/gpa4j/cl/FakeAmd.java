package io.github.gpa4j.cl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.PerfCalls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.lwjgl.opencl.CL10;

/** AMD's counter functions on a {@link FakeCl}. What would upset the real runtime fails the test. */
final class FakeAmd implements PerfCalls {
    final List<Integer> clockModes = new ArrayList<>();
    final Set<Integer> blockIdsUsed = new HashSet<>();
    IntPredicate failsToBegin = blockId -> false;
    boolean createRefused;
    boolean valuesLost;
    boolean clocksRefused;
    int created;
    int mostAtOnce;

    private final FakeCl cl;
    private final Map<Long, Slot> slots = new HashMap<>();
    private long[] active;

    FakeAmd(FakeCl cl, String name, int computeUnits) {
        this.cl = cl;
        cl.perfCalls = this;
        cl.numbers.put(CL10.CL_DEVICE_VENDOR_ID, 0x1002L);
        cl.numbers.put(CL10.CL_DEVICE_MAX_COMPUTE_UNITS, (long) computeUnits);
        cl.numbers.put(CL10.CL_DEVICE_MAX_CLOCK_FREQUENCY, 2_000L);
        cl.texts.put(CL10.CL_DEVICE_NAME, name);
    }

    /** Has an event occur in one block id. */
    void count(int blockId, int select, long amount) {
        for (Slot slot : counting()) {
            slot.value += slot.blockId == blockId && slot.select == select ? amount : 0;
        }
    }

    /** Has every event occur in every block id. */
    void countAll(long amount) {
        counting().forEach(slot -> slot.value += amount);
    }

    int liveCounters() {
        return slots.size();
    }

    @Override
    public long create(long device, int blockId, int slot, int select) {
        if (createRefused) {
            return Cl.NULL;
        }
        blockIdsUsed.add(blockId);
        slots.put((long) ++created, new Slot(blockId, slot, select));
        return created;
    }

    @Override
    public void release(long counter) {
        assertThat(slots.remove(counter)).as("a live counter").isNotNull();
    }

    @Override
    public long enqueueBegin(long queue, long[] counters) {
        assertThat(active).as("counters that are still counting").isNull();
        FakeCl.Command begin = cl.enqueue(queue, 0);
        Map<Integer, Integer> used = new HashMap<>();
        for (long counter : counters) {
            Slot slot = slots.get(counter);
            int inBlock = used.merge(slot.blockId, 1, Integer::sum);
            assertThat(slot.slot).as("the slot in block %d", slot.blockId).isEqualTo(inBlock - 1);
            assertThat(slot.queue).as("the queue that it is bound to").isIn(Cl.NULL, queue);
            mostAtOnce = Math.max(mostAtOnce, inBlock);
            slot.queue = queue;
            slot.value = 0;
            begin.status = failsToBegin.test(slot.blockId) ? CL10.CL_INVALID_OPERATION : begin.status;
        }
        active = begin.status == CL10.CL_COMPLETE ? counters.clone() : null;
        return begin.event;
    }

    @Override
    public long enqueueEnd(long queue, long[] counters) {
        assertThat(counters).as("the counters that began").isEqualTo(active);
        active = null;
        return cl.enqueue(queue, 0).event;
    }

    @Override
    public long value(long counter) {
        return valuesLost ? NO_VALUE : slots.get(counter).value;
    }

    @Override
    public boolean setClockMode(long device, int mode) {
        return !clocksRefused && clockModes.add(mode);
    }

    private List<Slot> counting() {
        return active == null
                ? List.of()
                : LongStream.of(active).mapToObj(slots::get).toList();
    }

    private static final class Slot {
        final int blockId;
        final int slot;
        final int select;
        long queue;
        long value;

        Slot(int blockId, int slot, int select) {
            this.blockId = blockId;
            this.slot = slot;
            this.select = select;
        }
    }
}
