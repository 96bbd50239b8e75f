package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Device;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Session;
import io.github.gpa4j.internal.shared.log.Log;
import java.util.List;
import java.util.Optional;

/** A context that offers nothing, costs nothing and may be called from any thread. */
public final class DisabledContext implements GpaContext {
    private final String reason;
    private final AbsentDriver driver;
    /** Each thread may run sessions of its own, and its samples go to the latest of those. */
    @SuppressWarnings("ThreadLocalUsage") // Two contexts must not share their sessions.
    private final ThreadLocal<Sampler> sessionSampler = ThreadLocal.withInitial(FrameProfiler::disabled);

    private final Sampler sampler = new Sampler() {
        @Override
        public Sample beginSample(String name) {
            return sessionSampler.get().beginSample(name);
        }

        @Override
        public void endSample() {
            sessionSampler.get().endSample();
        }
    };

    private DisabledContext(String reason) {
        this.reason = reason;
        driver = new AbsentDriver(reason);
    }

    /** Logs why no context could be opened, and returns one in its place. */
    public static GpaContext after(Throwable failure) {
        Log.warn("GPU counters are off, because no context could be opened: " + failure);
        return new DisabledContext("no context could be opened (" + failure + ")");
    }

    @Override
    public Device device() {
        return driver.device();
    }

    @Override
    public List<Counter> counters() {
        return List.of();
    }

    @Override
    public List<Counter> rawCounters() {
        return List.of();
    }

    @Override
    public Counter counter(String name) {
        throw new IllegalArgumentException(whyUnsupported(name).orElseThrow());
    }

    @Override
    public boolean supports(String name) {
        return false;
    }

    @Override
    public Optional<String> whyUnsupported(String name) {
        return Optional.of(name + " is not available: " + reason + ".");
    }

    @Override
    public CounterSet enable(String... names) {
        return standIn().enable();
    }

    @Override
    public CounterSet enableAvailable(String... names) {
        return enable();
    }

    @Override
    public Session beginSession(CounterSet counters) {
        GpaContext standIn = standIn();
        sessionSampler.set(standIn.sampler());
        return standIn.beginSession(standIn.enable());
    }

    @Override
    public FrameProfiler profileFrames(CounterSet counters, FrameOptions options) {
        return FrameProfiler.disabled();
    }

    @Override
    public Sampler sampler() {
        return sampler;
    }

    @Override
    public MemorySnapshot memory() {
        return driver.memory();
    }

    @Override
    public Clocks clocks() {
        return driver.holdClocks();
    }

    @Override
    public void close() {}

    /** It holds nothing that would need closing. */
    private GpaContext standIn() {
        return ActiveContext.open(() -> driver, List.of(), true);
    }
}
