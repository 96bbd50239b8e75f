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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The driver of a simulated GPU. A call that breaks the contract of the SPI throws {@link AssertionError}. */
final class MockDriver implements Driver {
    private final SimulatedGpu gpu;
    private final List<PassRequest> prepared = new ArrayList<>();
    private final List<String> refused = new ArrayList<>();
    private @Nullable List<String> debugLog;
    private int debugDepth;
    private int liveTracks;
    private int flushes;
    private int pollLag;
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
        enter(Rig.Call.HARDWARE);
        require(!gpu.chip().fixed(), "the hardware was asked for twice");
        return gpu.fixHardware(catalog);
    }

    @Override
    public Selection prepare(PassRequest request) {
        enter(Rig.Call.PREPARE);
        for (RawCounter input : request.inputs()) {
            String lack = input instanceof Query query ? whyLacking(query) : null;
            if (lack != null) {
                throw new GpaException(lack);
            }
        }
        for (String name : refused) {
            if (request.inputs().contains(gpu.chip().resolve(name))) {
                throw new GpaException("the driver refused to count " + name);
            }
        }
        PassLimits.check(request.events());
        prepared.add(request);
        return new MockSelection(request);
    }

    @Override
    public Track newTrack() {
        enter(Rig.Call.NEW_TRACK);
        liveTracks++;
        return new MockTrack(gpu);
    }

    @Override
    public boolean current() {
        return gpu.faults().current();
    }

    @Override
    public boolean lost() {
        return gpu.faults().contextLost();
    }

    @Override
    public void flush() {
        enter(Rig.Call.FLUSH);
        flushes++;
        // The core flushes when someone is about to wait. Without this, a session's work would lengthen the next frame.
        gpu.timeline().waitForGpu();
    }

    @Override
    public int pollLag() {
        return pollLag;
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
        enter(Rig.Call.MEMORY);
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
        if (debugLog != null) {
            debugLog.add("push " + name);
        }
        return true;
    }

    @Override
    public void popDebugGroup() {
        require(debugDepth > 0, "a debug group was popped that was not pushed");
        debugDepth--;
        if (debugLog != null) {
            debugLog.add("pop");
        }
    }

    @Override
    public void close() {
        require(!closed, "it was closed twice");
        closed = true;
        gpu.warnOfIdleScripts();
        gpu.faults().enter(Rig.Call.CLOSE);
    }

    void enter(Rig.Call call) {
        require(!closed, "it was called after it closed");
        gpu.faults().enter(call);
    }

    void trackReleased() {
        liveTracks--;
    }

    void refuse(String rawCounter) {
        refused.add(rawCounter);
    }

    void pollLag(int frames) {
        pollLag = frames;
    }

    void dropTimestamps() {
        timestamps = false;
    }

    void recordDebugGroups() {
        debugLog = new ArrayList<>();
    }

    boolean hasTimestamps() {
        return timestamps;
    }

    List<PassRequest> prepared() {
        return List.copyOf(prepared);
    }

    List<String> debugLog() {
        return List.copyOf(Objects.requireNonNull(debugLog, "Call recordDebugGroups first."));
    }

    int debugDepth() {
        return debugDepth;
    }

    int liveTracks() {
        return liveTracks;
    }

    int flushes() {
        return flushes;
    }

    boolean clocksHeld() {
        return clocksHeld;
    }

    boolean closed() {
        return closed;
    }
}
