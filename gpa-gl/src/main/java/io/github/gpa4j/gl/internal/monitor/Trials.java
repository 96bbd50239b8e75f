package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.gl.internal.calls.ErrorScope;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.monitor.dialect.DriverKind;
import io.github.gpa4j.gl.internal.monitor.dialect.Gpin;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Monitors that run over no work at set-up, where waiting and asking for errors are allowed. */
final class Trials {
    private static final Duration PATIENCE = Duration.ofMillis(200);

    private final Gl gl;
    private final MonitorCalls calls;
    private final MonitorPort port;
    private final DriverKind kind;

    Trials(Gl gl, MonitorCalls calls, MonitorPort port, DriverKind kind) {
        this.gl = gl;
        this.calls = calls;
        this.port = port;
        this.kind = kind;
    }

    /** Returns how the driver refuses some counters, or null if it takes them. */
    @Nullable
    String refusal(CounterList counters, ErrorScope errors) {
        int monitor = run(counters);
        if (monitor == 0) {
            return "it gave no monitor";
        }
        int error = errors.takeError();
        // In a no-error context the only sign of a refusal is that no result comes.
        boolean silentlyRefused = !gl.reportsErrors() && !arrives(monitor);
        port.delete(monitor);
        return error != 0 ? ErrorScope.name(error) : silentlyRefused ? "no result came" : null;
    }

    /** Reads the group of device facts, unless that would disturb a span that is being counted. */
    Gpin gpin(List<Group> groups) {
        List<CounterAddress> sources = new ArrayList<>();
        groups.stream().filter(g -> g.name().equals(Gpin.NAME)).findFirst().ifPresent(group -> {
            for (int counter : group.counters()) {
                sources.add(new CounterAddress(group.id(), 0, counter, calls.counterType(group.id(), counter)));
            }
        });
        double[] figures = new double[sources.size()];
        CounterList counters = new CounterList(calls, sources, kind.perInstance());
        int monitor = sources.isEmpty() || port.busy() ? 0 : run(counters);
        if (monitor != 0) {
            if (arrives(monitor)) {
                Arrays.setAll(figures, counters.fetch(monitor)::value);
            }
            port.delete(monitor);
        }
        return new Gpin(figures);
    }

    private int run(CounterList counters) {
        int monitor = port.create();
        if (monitor != 0) {
            counters.select(monitor, true);
            port.begin(monitor, counters);
            port.end(monitor);
        }
        return monitor;
    }

    private boolean arrives(int monitor) {
        if (calls.available(monitor)) {
            return true;
        }
        gl.finish();
        long start = System.nanoTime();
        while (!calls.available(monitor)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        return true;
    }
}
