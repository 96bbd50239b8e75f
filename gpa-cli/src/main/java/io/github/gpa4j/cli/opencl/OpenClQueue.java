package io.github.gpa4j.cli.opencl;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cl.ClBackend;
import io.github.gpa4j.cl.internal.shared.Workbench;

/** A queue of the command's own, and the back end on it. */
public final class OpenClQueue implements AutoCloseable {
    private final Workbench bench;
    private final ClBackend backend;

    /**
     * Creates the queue.
     *
     * @throws GpaException if the runtime refuses
     */
    public OpenClQueue(OpenClDevice device) {
        bench = new Workbench(device.device());
        try {
            backend = ClBackend.of(bench.queue());
        } catch (IllegalArgumentException unusable) {
            bench.close();
            throw new GpaException(String.valueOf(unusable.getMessage()), unusable);
        }
    }

    /** Returns the back end. */
    public ClBackend backend() {
        return backend;
    }

    /** Runs one work item, adds its event to the open sample, and returns that for the caller to release. */
    public long spin(int steps) {
        long event = bench.spin(steps);
        backend.addEvent(event);
        return event;
    }

    /** Returns how long a command that has completed ran, by its own event. */
    public long runNanos(long event) {
        return bench.runNanos(event);
    }

    @Override
    public void close() {
        bench.close();
    }
}
