package io.github.gpa4j.mock.internal;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Frame;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import org.jspecify.annotations.Nullable;

/** The driver of a simulated GPU. A call that breaks the contract of the SPI throws {@link AssertionError}. */
final class MockDriver implements Driver {
    private final SimulatedGpu gpu;
    private int debugDepth;
    private boolean timestamps = true;
    private boolean clocksHeld;
    private boolean closed;

    MockDriver(SimulatedGpu gpu) {
        this.gpu = gpu;
    }

    /** An error and not an exception, because the frame profiler forgives those and would hide the bug. */
    static void require(boolean kept, String breach) {
        if (!kept) {
            throw new AssertionError("The mock's driver was misused: " + breach + ".");
        }
    }

    @Override
    public DeviceFacts device() {
        return gpu.facts();
    }

    @Override
    public @Nullable String whyLacking(Query query) {
        return gpu.lacking().get(query);
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        requireOpen();
        require(!gpu.chip().fixed(), "the hardware was asked for twice");
        return gpu.fixHardware(catalog);
    }

    @Override
    public Selection prepare(PassRequest request) {
        requireOpen();
        for (RawCounter input : request.inputs()) {
            String lack = input instanceof Query query ? whyLacking(query) : null;
            if (lack != null) {
                throw new GpaException(lack);
            }
        }
        PassLimits.check(request.events());
        return new MockSelection(request);
    }

    @Override
    public Track newTrack() {
        requireOpen();
        return new MockTrack(gpu);
    }

    @Override
    public boolean lost() {
        return gpu.faults().contextLost();
    }

    @Override
    public void flush() {
        requireOpen();
        // The core flushes when someone is about to wait. Without this, a session's work would lengthen the next frame.
        gpu.timeline().waitForGpu();
    }

    @Override
    public int timestampBits() {
        return gpu.timeline().bits();
    }

    @Override
    public long gpuNanos() {
        return timestamps ? gpu.timeline().timerAt(cpuNanos()) : Frame.NO_TIME;
    }

    @Override
    public long cpuNanos() {
        return gpu.timeline().cpuNanos();
    }

    @Override
    public MemorySnapshot memory() {
        requireOpen();
        return gpu.memory();
    }

    @Override
    public Clocks holdClocks() {
        String refusal = gpu.faults().clockRefusal();
        clocksHeld = refusal == null;
        return new Clocks(clocksHeld, refusal == null ? "" : refusal);
    }

    @Override
    public void releaseClocks() {
        require(clocksHeld, "clocks were released that were not held");
        clocksHeld = false;
    }

    @Override
    public boolean pushDebugGroup(String name) {
        debugDepth++;
        return true;
    }

    @Override
    public void popDebugGroup() {
        require(debugDepth > 0, "a debug group was popped that was not pushed");
        debugDepth--;
    }

    @Override
    public void close() {
        require(!closed, "it was closed twice");
        closed = true;
        gpu.warnOfIdleScripts();
    }

    void requireOpen() {
        require(!closed, "it was called after it closed");
    }

    void dropTimestamps() {
        timestamps = false;
    }

    boolean hasTimestamps() {
        return timestamps;
    }
}
