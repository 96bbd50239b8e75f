package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.monitor.calls.CounterList;
import io.github.gpa4j.spi.Readings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The monitors for one run of spans, reused from run to run. Once grown, it neither allocates nor waits. */
public final class MonitorTrack {
    private static final String BUSY = "another GpaContext was reading hardware counters on this GL context";
    private static final String NO_MONITOR = "the driver gave no monitor";
    private static final String STRANGERS =
            "other code makes performance monitors on this GL context, and one that runs inside a sample spoils it";

    private final MonitorPort port;
    private final List<Slot> slots = new ArrayList<>();
    private @Nullable MonitorSelection selection;
    private @Nullable Slot open;
    private int used;
    private int arrived;

    MonitorTrack(MonitorPort port) {
        this.port = port;
    }

    /** Starts a run, forgetting the last one. */
    public void begin(MonitorSelection selection) {
        endSpan();
        this.selection = selection;
        used = 0;
        arrived = 0;
    }

    /** Starts counting a span. Call it last at a boundary, since radeonsi wants nothing between its flush and Begin. */
    public void beginSpan(int span) {
        endSpan();
        MonitorSelection wanted = Objects.requireNonNull(selection, "no run has begun");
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

    /** Stops counting the open span, if there is one. */
    public void endSpan() {
        if (open != null) {
            port.end(open.monitor);
            open = null;
        }
    }

    /** Ends the run and submits it. Asking about an End that is still queued would wait for the driver's thread. */
    public void end() {
        endSpan();
        if (used > 0) {
            port.flush();
        }
    }

    /** Returns a span whose result has not arrived, or -1 if all have. */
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
    public void read(Readings readings) {
        if (selection == null || used == 0) {
            return;
        }
        pendingSpan();
        boolean strangers = port.sharedWithStrangers();
        for (int i = 0; i < used; i++) {
            Slot slot = slots.get(i);
            String absence = i < arrived ? slot.whySkipped : "the result did not arrive";
            if (absence != null) {
                selection.doubt(slot.span, Value.Status.MISSING, absence, readings);
                continue;
            }
            selection.read(slot.monitor, slot.span, readings);
            if (strangers) {
                selection.doubt(slot.span, Value.Status.SUSPECT, STRANGERS, readings);
            }
        }
    }

    /**
     * Deletes the monitors, first ending one that runs.
     *
     * @param contextUsable whether GL may be called
     */
    public void release(boolean contextUsable) {
        if (contextUsable) {
            endSpan();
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
