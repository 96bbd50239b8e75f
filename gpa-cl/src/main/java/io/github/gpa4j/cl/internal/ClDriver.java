package io.github.gpa4j.cl.internal;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.cl.internal.amd.AmdCounters;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The driver of one OpenCL command queue. */
public final class ClDriver implements Driver {
    private final CommandQueue queue;
    private final Runnable onClose;
    private final AmdCounters amd;
    private final Thread thread = Thread.currentThread();
    private final AtomicBoolean warnedOfThread = new AtomicBoolean();
    private final DeviceClock clock = new DeviceClock();
    private boolean clockProbed;
    private @Nullable ClTrack recording;

    /** Retains the queue, and gives the driver to the calling thread. */
    public ClDriver(CommandQueue queue, Runnable onClose) {
        this.queue = queue;
        this.onClose = onClose;
        amd = new AmdCounters(queue);
        queue.cl().retainQueue(queue.handle());
    }

    /** Counts an application's event towards the open span, if there is one. */
    public void addEvent(long event) {
        if (Thread.currentThread() != thread) {
            if (warnedOfThread.compareAndSet(false, true)) {
                Log.warn("ClBackend.addEvent was called on thread '"
                        + Thread.currentThread().getName() + "', and ignored. Call it on '" + thread.getName()
                        + "', which opened the context.");
            }
        } else if (recording != null) {
            recording.addEvent(event);
        }
    }

    @Override
    public DeviceFacts device() {
        return queue.device().facts();
    }

    @Override
    public @Nullable String whyLacking(Query query) {
        return switch (query) {
            case TIME, QUEUED_TIME, START_DELAY -> null;
            default -> "OpenCL has no pipeline statistics";
        };
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        return amd.hardware(catalog);
    }

    @Override
    public Selection prepare(PassRequest request) {
        if (!clockProbed) {
            clockProbed = true;
            clock.probe(queue);
        }
        return ClSelection.of(request, request.events().isEmpty() ? null : amd.prepare(request));
    }

    @Override
    public Track newTrack() {
        return new ClTrack(queue, this, clock);
    }

    @Override
    public void flush() {
        queue.flush();
    }

    /** {@link Markers} puts its timestamps on the CPU's clock, since few runtimes let theirs be read. */
    @Override
    public long gpuNanos() {
        return cpuNanos();
    }

    @Override
    public MemorySnapshot memory() {
        return queue.device().memory();
    }

    @Override
    public Clocks holdClocks() {
        return amd.holdClocks();
    }

    @Override
    public void releaseClocks() {
        amd.releaseClocks();
    }

    @Override
    public void close() {
        amd.close();
        queue.release();
        onClose.run();
    }

    void spanOpened(ClTrack track) {
        recording = track;
    }

    void spanClosed() {
        recording = null;
    }
}
