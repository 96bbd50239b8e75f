package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.ErrorScope;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.monitor.dialect.Dialect;
import io.github.gpa4j.gl.internal.monitor.dialect.DriverKind;
import io.github.gpa4j.gl.internal.monitor.dialect.Exposure;
import io.github.gpa4j.gl.internal.spans.CounterExtension;
import io.github.gpa4j.gl.internal.spans.SpanSource;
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

/** Hardware counters and clocks through {@code GL_AMD_performance_monitor}. */
public final class Monitors implements CounterExtension {
    private final Gl gl;
    private final MonitorCalls calls;
    private final boolean expected;
    private final DriverKind kind;
    private final Dialect dialect;
    private final ContextShare share;
    private final MonitorPort port;
    private final Trials trials;
    private @Nullable Exposure exposure;
    private Dialect.@Nullable ClockHold clockHold;
    private boolean closed;

    /** Opens on the current context, without yet asking the driver for its tables. */
    public Monitors(Gl gl, ContextInfo info, DeviceFacts device) {
        this.gl = gl;
        kind = DriverKind.of(device);
        calls = gl.monitorCalls(kind.perInstance());
        // AMD's current driver has the calls and does not list them. Mesa lists them wherever it has counters.
        expected = kind.amdsOwn() || info.has("GL_AMD_performance_monitor");
        share = ContextShare.join(gl.contextHandle());
        port = new MonitorPort(gl, calls, kind, share);
        dialect = Dialect.of(kind, device, calls);
        trials = new Trials(gl, calls, port, kind);
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        try (ErrorScope errors = new ErrorScope(gl)) {
            List<String> missing = expected ? calls.missing() : List.of();
            List<Group> groups = expected && missing.isEmpty()
                    ? calls.groups().stream().filter(Monitors::hasCounters).toList()
                    : List.of();
            Exposure found = dialect.expose(groups, () -> trials.gpin(groups), catalog);
            exposure = found;
            Hardware hardware = found.hardware();
            if (missing.isEmpty()) {
                return hardware;
            }
            String absence = "the driver lacks " + String.join(", ", missing) + " of GL_AMD_performance_monitor";
            return new Hardware(hardware.family(), hardware.chip(), List.of(), hardware.constants(), absence);
        }
    }

    private static boolean hasCounters(Group group) {
        return group.counters().length > 0
                && group.instances() > 0
                && !group.name().isEmpty();
    }

    @Override
    public OptionalInt pciId() {
        return exposure == null ? OptionalInt.empty() : exposure.pciId();
    }

    @Override
    public SpanSource.Plan prepare(PassRequest request) {
        Exposure known = Objects.requireNonNull(exposure, "the hardware has not been read");
        try (ErrorScope errors = new ErrorScope(gl)) {
            MonitorPlan plan = new MonitorPlan(request, known, calls, kind, port);
            // A trial would spoil the span that is being counted. The plan keeps to the driver's limits in any case.
            String refusal = port.busy() ? null : trials.refusal(plan.counters(), errors);
            if (refusal != null) {
                String events =
                        request.events().stream().map(Event::counterName).collect(Collectors.joining(", "));
                throw new GpaException("the driver refused to count " + events + " (" + refusal + ")");
            }
            return plan;
        }
    }

    @Override
    public Clocks holdClocks() {
        try (ErrorScope errors = new ErrorScope(gl)) {
            if (clockHold == null) {
                clockHold = dialect.holdClocks();
            }
            return new Clocks(true, "");
        } catch (GpaException refusal) {
            return new Clocks(false, String.valueOf(refusal.getMessage()));
        }
    }

    @Override
    public void releaseClocks() {
        releaseClocks(true);
    }

    private void releaseClocks(boolean contextUsable) {
        if (clockHold != null) {
            clockHold.release(contextUsable);
            clockHold = null;
        }
    }

    @Override
    public void close(boolean contextUsable) {
        if (!closed) {
            closed = true;
            releaseClocks(contextUsable);
            share.leave();
        }
    }
}
