package io.github.gpa4j.cl.internal.amd;

import io.github.gpa4j.Value;
import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.PerfCalls;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Readings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The hardware events of one pass. A counter object holds one result, so each span in flight needs a bank of them, one
 * for each reading. The runtime ties together the counters that first ran together, so a bank is reused whole.
 */
public final class CounterPass {
    /** More than any frame needs; it keeps a large session from holding on to all that it used. */
    private static final int MAX_IDLE_BANKS = 1024;

    private final PerfCalls calls;
    private final long device;
    private final Source[] sources;
    private final Deque<long[]> idle = new ArrayDeque<>();

    CounterPass(PerfCalls calls, long device, PassRequest request, ToIntFunction<Block> firstId) {
        this.calls = calls;
        this.device = device;
        List<Source> all = new ArrayList<>();
        Map<Block, Integer> slotsUsed = new HashMap<>();
        for (int input = 0; input < request.inputs().size(); input++) {
            if (request.inputs().get(input) instanceof Event event) {
                int slot = slotsUsed.merge(event.block(), 1, Integer::sum) - 1;
                for (int reading = 0; reading < event.readingCount(); reading++) {
                    all.add(new Source(
                            input, reading, firstId.applyAsInt(event.block()) + reading, slot, event.select()));
                }
            }
        }
        sources = all.toArray(Source[]::new);
    }

    PerfCalls calls() {
        return calls;
    }

    /** Returns a bank, or null if the runtime would not create one. */
    long @Nullable [] take() {
        if (!idle.isEmpty()) {
            return idle.pop();
        }
        long[] bank = new long[sources.length];
        for (int i = 0; i < bank.length; i++) {
            bank[i] = calls.create(device, sources[i].blockId(), sources[i].slot(), sources[i].select());
            if (bank[i] == Cl.NULL) {
                free(bank);
                return null;
            }
        }
        return bank;
    }

    /** Takes a bank back. It may still be in flight, since its next use comes later on the same in-order queue. */
    void giveBack(long[] bank) {
        if (idle.size() < MAX_IDLE_BANKS) {
            idle.push(bank);
        } else {
            free(bank);
        }
    }

    void free(long[] bank) {
        for (long counter : bank) {
            if (counter != Cl.NULL) {
                calls.release(counter);
            }
        }
    }

    void read(long[] bank, int span, Readings readings) {
        for (int i = 0; i < bank.length; i++) {
            long value = calls.value(bank[i]);
            if (value == PerfCalls.NO_VALUE) {
                readings.doubt(
                        span, sources[i].input(), Value.Status.MISSING, "the runtime gave no value for a counter");
            } else {
                readings.add(span, sources[i].input(), sources[i].reading(), Readings.unsigned(value));
            }
        }
    }

    void markMissing(int span, String reason, Readings readings) {
        for (Source source : sources) {
            readings.doubt(span, source.input(), Value.Status.MISSING, reason);
        }
    }

    void close() {
        while (!idle.isEmpty()) {
            free(idle.pop());
        }
    }

    private record Source(int input, int reading, int blockId, int slot, int select) {}
}
