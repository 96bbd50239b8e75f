package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Device;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Session;
import io.github.gpa4j.internal.counters.AvailableCounter;
import io.github.gpa4j.internal.counters.AvailableCounters;
import io.github.gpa4j.internal.counters.Choice;
import io.github.gpa4j.internal.counters.Lookup;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.frames.ActiveProfiler;
import io.github.gpa4j.internal.planning.PlannedSet;
import io.github.gpa4j.internal.planning.RefusedCounters;
import io.github.gpa4j.internal.planning.Selections;
import io.github.gpa4j.internal.sampling.Ownership;
import io.github.gpa4j.internal.sampling.SampleRouter;
import io.github.gpa4j.internal.session.ActiveSession;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.spi.Driver;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A context on a driver. */
public final class ActiveContext implements GpaContext {
    private final Driver driver;
    private final Definitions definitions;
    private final Ownership ownership;
    private final SampleRouter router = new SampleRouter();
    private final StableClocks stableClocks;
    private final AvailableCounters available;
    private final Selections selections;
    private @Nullable ActiveProfiler profiler;

    private ActiveContext(Driver driver, Definitions definitions) {
        this.driver = driver;
        this.definitions = definitions;
        ownership = new Ownership(driver);
        stableClocks = new StableClocks(driver);
        Runnable checkIdle = this::checkIdle;
        available = new AvailableCounters(driver, definitions, checkIdle);
        selections = new Selections(driver, checkIdle);
    }

    /** Opens a context. The files are read first, so that a fault in one leaves no driver open. */
    public static GpaContext open(Supplier<Driver> connect, List<Path> files, boolean holdClocks) {
        Definitions definitions = Definitions.load(files);
        ActiveContext context = new ActiveContext(connect.get(), definitions);
        if (holdClocks) {
            context.stableClocks.hold();
        }
        return context;
    }

    @Override
    public Device device() {
        ownership.checkOpen("ask for the device");
        return driver.device();
    }

    @Override
    public List<Counter> counters() {
        return List.copyOf(availableCounters().named());
    }

    @Override
    public List<Counter> rawCounters() {
        return availableCounters().raw();
    }

    @Override
    public Counter counter(String name) {
        return availableCounters().find(name).require();
    }

    @Override
    public boolean supports(String name) {
        return availableCounters().find(name).counter() != null;
    }

    @Override
    public Optional<String> whyUnsupported(String name) {
        Lookup lookup = availableCounters().find(name);
        return lookup.counter() == null ? Optional.of(lookup.problem()) : Optional.empty();
    }

    @Override
    public CounterSet enable(String... names) {
        ownership.checkCurrent("enable counters");
        List<AvailableCounter> chosen = Choice.of(available, false, names);
        try {
            return new PlannedSet(chosen, definitions, selections);
        } catch (RefusedCounters refusal) {
            throw new GpaException(describe(refusal) + " Leave that out, or use enableAvailable.", refusal);
        }
    }

    @Override
    public CounterSet enableAvailable(String... names) {
        ownership.checkCurrent("enable counters");
        List<AvailableCounter> chosen = Choice.of(available, true, names);
        RefusedCounters first = null;
        while (true) {
            try {
                return new PlannedSet(chosen, definitions, selections);
            } catch (RefusedCounters refusal) {
                if (!chosen.removeIf(counter -> refusal.counters().contains(counter.name()))) {
                    throw new GpaException(describe(refusal), refusal);
                }
                if (first == null) {
                    first = refusal;
                    Log.warn(describe(refusal) + " That is left out, as is anything else that it refuses.");
                }
            }
        }
    }

    @Override
    public Session beginSession(CounterSet counters) {
        ownership.checkCurrent("begin a session");
        PlannedSet set = own(counters);
        if (router.sessionRecording()) {
            throw new IllegalStateException("Cannot begin a session: another is recording. End or close it first.");
        }
        if (profiler != null && !profiler.closed() && !profiler.paused()) {
            throw new IllegalStateException("Cannot begin a session: the frame profiler is running. Pause it first.");
        }
        tidyProfiler();
        return new ActiveSession(ownership, router, set, stableClocks.clocks());
    }

    @Override
    public FrameProfiler profileFrames(CounterSet counters, FrameOptions options) {
        ownership.checkCurrent("profile frames");
        PlannedSet set = own(counters);
        if (router.sessionRecording()) {
            throw new IllegalStateException("Cannot profile frames: a session is recording. End or close it first.");
        }
        if (profiler != null && !profiler.closed()) {
            throw new IllegalStateException("Cannot profile frames: a frame profiler is open. Close it first.");
        }
        tidyProfiler();
        try {
            profiler = new ActiveProfiler(ownership, router, set, options, stableClocks::clocks);
        } catch (GpaException refusal) {
            throw new GpaException(
                    "The driver of " + driver.device() + " refuses to read " + set.counters() + " in frames: "
                            + refusal.getMessage() + ". Enable fewer counters.",
                    refusal);
        }
        router.profilerOpened(profiler, profiler);
        return profiler;
    }

    @Override
    public Sampler sampler() {
        return router;
    }

    @Override
    public MemorySnapshot memory() {
        ownership.checkCurrent("ask about memory");
        return driver.memory();
    }

    @Override
    public Clocks clocks() {
        ownership.checkOpen("ask about the clocks");
        return stableClocks.clocks();
    }

    @Override
    public void close() {
        ownership.checkThread("close the context");
        if (ownership.closed()) {
            return;
        }
        if (!driver.current()) {
            // Games often destroy the window first, and an exception would turn a clean exit into a crash.
            Log.warn("The GpaContext was closed while its native context was not current, so its GPU objects stay"
                    + " until that context is destroyed. Close the GpaContext first.");
        }
        ownership.close();
        try {
            router.releaseAll();
            stableClocks.release();
        } finally {
            driver.close();
        }
    }

    /** Closes it on a thread that need not be its own. That one must have stopped using it. */
    public void closeOnAnyThread() {
        ownership.takeOver();
        close();
    }

    /** Returns the device's counters. */
    public AvailableCounters availableCounters() {
        ownership.checkOpen("look up counters");
        return available;
    }

    /** Returns the back end's driver. */
    public Driver driver() {
        return driver;
    }

    Clocks holdClocks() {
        ownership.checkCurrent("hold the clocks");
        return stableClocks.hold();
    }

    private PlannedSet own(CounterSet counters) {
        if (counters instanceof PlannedSet set && set.selections().equals(selections)) {
            return set;
        }
        throw new IllegalArgumentException("These counters were not enabled on this context. Call its enable().");
    }

    private void tidyProfiler() {
        if (profiler != null) {
            profiler.tidy();
        }
    }

    /** Reading the driver's tables and trying a pass both begin a monitor, which would reset one that is counting. */
    private void checkIdle() {
        ownership.checkCurrent("set up hardware counters");
        tidyProfiler();
        if (router.sampling()) {
            throw new IllegalStateException(
                    "Cannot set up hardware counters inside an open sample. Do it at start-up, or between samples.");
        }
    }

    private String describe(RefusedCounters refusal) {
        return "The driver of " + driver.device() + " refuses to read " + String.join(", ", refusal.counters()) + ": "
                + refusal.getMessage() + ".";
    }
}
