package io.github.gpa4j.cl.internal.amd;

import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.EventList;
import io.github.gpa4j.spi.Readings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hardware counters of one run: for each counted span a bank, and the events of its begin and end. Reused. */
public final class CounterSpans {
    private final long queue;
    private final EventList begins;
    private final EventList ends;
    private final List<long @Nullable []> banks = new ArrayList<>();
    private @Nullable CounterPass pass;

    /** Starts with no counters. */
    public CounterSpans(CommandQueue queue) {
        this.queue = queue.handle();
        begins = new EventList(queue.cl());
        ends = new EventList(queue.cl());
    }

    /** Sets what the next run counts, if anything. The last run has been cleared. */
    public void use(@Nullable CounterPass next) {
        pass = next;
    }

    /** Starts counting for a span. */
    public void begin(int span) {
        if (pass != null) {
            long[] bank = pass.take();
            banks.add(bank);
            begins.add(bank == null ? Cl.NULL : pass.calls().enqueueBegin(queue, bank), span);
        }
    }

    /** Stops counting. What never began is not ended, since the runtime does not survive that. */
    public void end() {
        if (pass != null) {
            int last = ends.size();
            long[] bank = banks.get(last);
            boolean begun = bank != null && begins.event(last) != Cl.NULL;
            ends.add(begun ? pass.calls().enqueueEnd(queue, bank) : Cl.NULL, begins.span(last));
        }
    }

    /** Returns a span whose counts have not arrived, or -1. */
    public int pendingSpan() {
        int span = begins.pendingSpan();
        return span < 0 ? ends.pendingSpan() : span;
    }

    /** Gives the counts of every span. */
    public void read(Readings readings) {
        for (int i = 0; pass != null && i < ends.size(); i++) {
            long[] bank = banks.get(i);
            if (bank == null || ends.event(i) == Cl.NULL) {
                pass.markMissing(ends.span(i), "the runtime refused to create or enqueue the counters", readings);
            } else if (begins.completed(i) && ends.completed(i)) {
                pass.read(bank, ends.span(i), readings);
            } else {
                pass.markMissing(ends.span(i), "the counting failed, or a command before its end did", readings);
            }
        }
    }

    /** Gives up the events and the banks. No span is open. */
    public void clear() {
        for (int i = 0; pass != null && i < banks.size(); i++) {
            long[] bank = banks.get(i);
            if (bank != null) {
                pass.giveBack(bank);
            }
        }
        banks.clear();
        begins.clear();
        ends.clear();
    }
}
