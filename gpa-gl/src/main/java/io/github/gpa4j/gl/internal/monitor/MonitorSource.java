package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Readings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The monitors for one run of spans, reused from run to run. Once grown, it neither allocates nor waits. */
final class MonitorSource implements SpanSource {
    private static final String BUSY = "another GpaContext was reading hardware counters on this GL context";
    private static final String NO_MONITOR = "the driver gave no monitor";
    private static final String STRANGERS =
            "other code makes performance monitors on this GL context, and one that runs inside a sample spoils it";

    private final MonitorPort port;
    private final List<Slot> slots = new ArrayList<>();
    private @Nullable MonitorPlan plan;
    private @Nullable Slot open;
    private int used;
    private int arrived;

    MonitorSource(MonitorPort port) {
        this.port = port;
    }

    @Override
    public void begin(Plan next) {
        boundary();
        plan = (MonitorPlan) next;
        used = 0;
        arrived = 0;
    }

    /** Monitors begin last at a boundary, since radeonsi wants nothing between its flush and Begin. */
    @Override
    public void beginSpan(int span) {
        boundary();
        MonitorPlan wanted = Objects.requireNonNull(plan, "no run has begun");
        if (used == slots.size()) {
            slots.add(new Slot());
        }
        Slot slot = slots.get(used++);
        slot.span = span;
        if (slot.monitor == 0) {
            slot.monitor = port.create();
        }
        slot.whySkipped = slot.monitor == 0 ? NO_MONITOR : port.busy() ? BUSY : null;
        if (slot.whySkipped == null) {
            slot.hold(wanted.counters());
            port.begin(slot.monitor, wanted.counters());
            open = slot;
        }
    }

    @Override
    public void boundary() {
        if (open != null) {
            port.end(open.monitor);
            open = null;
        }
    }

    /** Ends the run and submits it. Asking about an End that is still queued would wait for the driver's thread. */
    @Override
    public void end() {
        boundary();
        if (used > 0) {
            port.flush();
        }
    }

    @Override
    public int pendingSpan() {
        for (; arrived < used; arrived++) {
            Slot slot = slots.get(arrived);
            if (slot.whySkipped == null && !port.available(slot.monitor)) {
                return slot.span;
            }
        }
        return -1;
    }

    /** Gives the readings of the events. A result that has not arrived is not fetched, since that would wait. */
    @Override
    public void read(Readings readings) {
        if (plan == null || used == 0) {
            return;
        }
        pendingSpan();
        boolean strangers = port.sharedWithStrangers();
        for (int i = 0; i < used; i++) {
            Slot slot = slots.get(i);
            String absence = i < arrived ? slot.whySkipped : "the result did not arrive";
            if (absence != null) {
                plan.doubt(slot.span, Value.Status.MISSING, absence, readings);
                continue;
            }
            plan.read(slot.monitor, slot.span, readings);
            if (strangers) {
                plan.doubt(slot.span, Value.Status.SUSPECT, STRANGERS, readings);
            }
        }
    }

    @Override
    public void release(boolean contextUsable) {
        if (contextUsable) {
            boundary();
            for (Slot slot : slots) {
                if (slot.monitor != 0) {
                    port.delete(slot.monitor);
                }
            }
        } else if (open != null) {
            port.abandon();
        }
        open = null;
        slots.clear();
        used = 0;
        arrived = 0;
    }

    /** A monitor, and the span that it has in this run. */
    private static final class Slot {
        private int monitor;
        private int span;
        private @Nullable CounterList held;
        private @Nullable String whySkipped;

        /** Selecting makes the driver build its commands anew, so a monitor keeps its counters while it can. */
        void hold(CounterList wanted) {
            if (!wanted.equals(held)) {
                if (held != null) {
                    held.select(monitor, false);
                }
                wanted.select(monitor, true);
                held = wanted;
            }
        }
    }
}
