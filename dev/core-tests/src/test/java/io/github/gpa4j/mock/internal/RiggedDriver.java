package io.github.gpa4j.mock.internal;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.mock.internal.Rig.Call;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Stands between the core and the mock's driver, to watch the calls and to make some of them fail. */
final class RiggedDriver implements Driver {
    final Map<Call, RuntimeException> failures = new EnumMap<>(Call.class);
    final List<String> refused = new ArrayList<>();
    List<String> debugLog;
    boolean current = true;
    boolean clocksHeld;
    boolean closed;
    int pollLag;
    int debugDepth;
    int liveTracks;
    int callsWithoutContext;
    int releasesWithoutContext;

    private final SimulatedGpu gpu;
    private final Driver mock;

    RiggedDriver(SimulatedGpu gpu) {
        this.gpu = gpu;
        mock = gpu.driver();
    }

    @Override
    public DeviceFacts device() {
        return mock.device();
    }

    @Override
    public String whyLacking(Query query) {
        return mock.whyLacking(query);
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        enter(Call.HARDWARE);
        return mock.hardware(catalog);
    }

    @Override
    public Selection prepare(PassRequest request) {
        enter(Call.PREPARE);
        for (String name : refused) {
            if (request.inputs().contains(gpu.chip().resolve(name))) {
                throw new GpaException("the driver refused to count " + name);
            }
        }
        return mock.prepare(request);
    }

    @Override
    public Track newTrack() {
        enter(Call.NEW_TRACK);
        liveTracks++;
        return new RiggedTrack((MockTrack) mock.newTrack());
    }

    @Override
    public boolean current() {
        return current;
    }

    @Override
    public boolean lost() {
        return mock.lost();
    }

    @Override
    public void flush() {
        enter(Call.FLUSH);
        mock.flush();
    }

    @Override
    public int pollLag() {
        return pollLag;
    }

    @Override
    public int timestampBits() {
        return mock.timestampBits();
    }

    @Override
    public long gpuNanos() {
        return mock.gpuNanos();
    }

    @Override
    public long cpuNanos() {
        return mock.cpuNanos();
    }

    @Override
    public MemorySnapshot memory() {
        enter(Call.MEMORY);
        return mock.memory();
    }

    @Override
    public Clocks holdClocks() {
        Clocks clocks = mock.holdClocks();
        clocksHeld = clocks.stable();
        return clocks;
    }

    @Override
    public void releaseClocks() {
        mock.releaseClocks();
        clocksHeld = false;
    }

    @Override
    public boolean pushDebugGroup(String name) {
        debugDepth++;
        if (debugLog != null) {
            debugLog.add("push " + name);
        }
        return mock.pushDebugGroup(name);
    }

    @Override
    public void popDebugGroup() {
        mock.popDebugGroup();
        debugDepth--;
        if (debugLog != null) {
            debugLog.add("pop");
        }
    }

    @Override
    public void close() {
        mock.close();
        closed = true;
        enter(Call.CLOSE);
    }

    /** Notes a call, and throws if it was told to fail. */
    private void enter(Call call) {
        if (!current) {
            // Tracks may be released without their context only as the driver closes, which shows afterwards.
            switch (call) {
                case RELEASE -> releasesWithoutContext++;
                case CLOSE -> releasesWithoutContext = 0;
                default -> callsWithoutContext++;
            }
        }
        RuntimeException failure = failures.remove(call);
        if (failure != null) {
            throw failure;
        }
    }

    private final class RiggedTrack implements Track {
        private final MockTrack track;

        RiggedTrack(MockTrack track) {
            this.track = track;
        }

        @Override
        public void begin(Selection selection) {
            enterTrack(Call.BEGIN);
            track.begin(selection);
        }

        @Override
        public void cut(String path) {
            enterTrack(Call.CUT);
            track.cut(path);
        }

        @Override
        public void end() {
            enterTrack(Call.END);
            track.end();
        }

        @Override
        public int pendingSpan() {
            enterTrack(Call.PENDING);
            return track.pendingSpan();
        }

        @Override
        public void read(Readings readings) {
            enterTrack(Call.READ);
            track.read(readings);
        }

        @Override
        public void release() {
            track.release();
            liveTracks--;
            enter(Call.RELEASE);
        }

        private void enterTrack(Call call) {
            try {
                enter(call);
            } catch (RuntimeException failure) {
                // The caller cannot know how far a failed call got, so it is not held to ending the open span.
                track.stopCounting();
                throw failure;
            }
        }
    }
}
