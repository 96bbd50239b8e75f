package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.monitor.calls.ErrorScope;
import io.github.gpa4j.gl.internal.monitor.calls.Group;
import io.github.gpa4j.gl.internal.monitor.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.monitor.calls.NativeCalls;
import io.github.gpa4j.gl.internal.monitor.dialect.Dialect;
import io.github.gpa4j.gl.internal.monitor.dialect.DriverKind;
import io.github.gpa4j.gl.internal.monitor.dialect.Exposure;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.PassRequest;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.FunctionProvider;

/** The hardware counters and clocks of one GL context, which must be current for every call but {@link #close}. */
public final class Monitors {
    private final MonitorCalls calls;
    private final boolean advertised;
    private final DriverKind kind;
    private final Dialect dialect;
    private final ContextShare share;
    private final MonitorPort port;
    private final Trials trials;
    private @Nullable Exposure exposure;
    private Dialect.@Nullable ClockHold clockHold;
    private boolean closed;

    Monitors(MonitorCalls calls, boolean advertised, DeviceFacts device, long nativeContext) {
        this.calls = calls;
        this.advertised = advertised;
        kind = DriverKind.of(device);
        share = ContextShare.join(nativeContext);
        port = new MonitorPort(calls, kind, share);
        dialect = Dialect.of(kind, device, calls);
        trials = new Trials(calls, port, kind);
    }

    /**
     * Opens on the current context, without yet asking the driver for its tables.
     *
     * @param functions where the context's entry points are looked up
     * @param advertised whether the context lists {@code GL_AMD_performance_monitor}
     * @param device the context's vendor, renderer and version strings
     * @param nativeContext the window system's handle of the context
     */
    public static Monitors open(
            FunctionProvider functions, boolean advertised, DeviceFacts device, long nativeContext) {
        MonitorCalls calls = new NativeCalls(
                functions, device.driver(), DriverKind.of(device).perInstance());
        return new Monitors(calls, advertised, device, nativeContext);
    }

    /** Reads the driver's tables and the chip's layout. With no counters it still gives the family and the reason. */
    public Hardware hardware(Catalog catalog) {
        try (ErrorScope errors = new ErrorScope(calls)) {
            String unusable = advertised ? calls.whyUnusable() : null;
            List<Group> groups = advertised && unusable == null
                    ? calls.groups().stream().filter(Monitors::hasCounters).toList()
                    : List.of();
            Exposure found = dialect.expose(groups, () -> trials.gpin(groups), catalog);
            exposure = found;
            Hardware hardware = found.hardware();
            return unusable == null
                    ? hardware
                    : new Hardware(hardware.family(), hardware.chip(), List.of(), hardware.constants(), unusable);
        }
    }

    private static boolean hasCounters(Group group) {
        return group.counters().length > 0
                && group.instances() > 0
                && !group.name().isEmpty();
    }

    /** Returns the PCI device id, if {@link #hardware} brought it to light. */
    public OptionalInt pciId() {
        return exposure == null ? OptionalInt.empty() : exposure.pciId();
    }

    /**
     * Readies the hardware events of a pass and tries them once, so that sampling need not look for errors.
     *
     * @throws GpaException with a clause, if the driver refuses them
     */
    public MonitorSelection prepare(PassRequest request) {
        Exposure known = Objects.requireNonNull(exposure, "the hardware has not been read");
        try (ErrorScope errors = new ErrorScope(calls)) {
            MonitorSelection selection = new MonitorSelection(request, known, calls, kind);
            // A trial would spoil the span that is being counted. The plan keeps to the driver's limits in any case.
            String refusal = port.busy() ? null : trials.refusal(selection.counters(), errors);
            if (refusal != null) {
                String events =
                        request.events().stream().map(Event::counterName).collect(Collectors.joining(", "));
                throw new GpaException("the driver refused to count " + events + " (" + refusal + ")");
            }
            return selection;
        }
    }

    /** Returns an empty track. */
    public MonitorTrack newTrack() {
        return new MonitorTrack(port);
    }

    /** Tries to hold the clocks steady. */
    public Clocks holdClocks() {
        try (ErrorScope errors = new ErrorScope(calls)) {
            if (clockHold == null) {
                clockHold = dialect.holdClocks();
            }
            return new Clocks(true, "");
        } catch (GpaException refusal) {
            return new Clocks(false, String.valueOf(refusal.getMessage()));
        }
    }

    /** Restores the clocks, if they are held. */
    public void releaseClocks() {
        releaseClocks(true);
    }

    private void releaseClocks(boolean contextUsable) {
        if (clockHold != null) {
            clockHold.release(contextUsable);
            clockHold = null;
        }
    }

    /**
     * Restores the clocks and frees what is left once the tracks are released. A second call does nothing.
     *
     * @param contextUsable whether GL may be called
     */
    public void close(boolean contextUsable) {
        if (!closed) {
            closed = true;
            releaseClocks(contextUsable);
            share.leave();
            calls.close();
        }
    }
}
