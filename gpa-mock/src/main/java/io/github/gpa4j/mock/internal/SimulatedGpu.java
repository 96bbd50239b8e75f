package io.github.gpa4j.mock.internal;

import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.MemoryFigures;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One simulated GPU: what the test sets and does on one side, and what its driver reads on the other. */
public final class SimulatedGpu {
    private static final String NO_QUEUE = "the mock has no command queue";

    private final DeviceFacts facts;
    private final Map<Query, String> lacking = new EnumMap<>(Query.class);
    private final SimulatedChip chip;
    private final SimulatedClocks timeline = new SimulatedClocks();
    private final InjectedFaults faults = new InjectedFaults();
    private final MockDriver driver = new MockDriver(this);
    private final Map<String, Script> scripts = new HashMap<>();
    private final Set<String> scriptedButNotRun = new LinkedHashSet<>();
    private final List<String> deadCounters = new ArrayList<>();
    private final Map<MemorySnapshot.Figure, Long> memory = new EnumMap<>(MemorySnapshot.Figure.class);
    private @Nullable MockTrack counting;
    private boolean opened;

    private SimulatedGpu(DeviceFacts facts, Map<Query, String> lacking, SimulatedChip chip) {
        this.facts = new DeviceFacts(facts.vendor(), facts.name(), facts.driver(), facts.pciId(), true);
        this.lacking.putAll(lacking);
        this.chip = chip;
    }

    /** Returns a GPU with the portable counters only. */
    public static SimulatedGpu generic() {
        return invented("Generic GPU", catalog -> Hardware.none("the generic mock device has portable counters only"));
    }

    /** Returns the ideal chip of a family. */
    public static SimulatedGpu ideal(String family) {
        return invented("Ideal " + family, catalog -> SimulatedChip.ideal(catalog, family));
    }

    /** Returns a GPU that presents itself as a real one did. */
    public static SimulatedGpu of(DeviceModel model) {
        Hardware hardware = model.hardware();
        boolean listsEvents = hardware.blocks().stream()
                .flatMap(block -> block.driverEvents().stream())
                .anyMatch(Block.DriverEvent::listed);
        return new SimulatedGpu(model.facts(), model.lacking(), new SimulatedChip(catalog -> hardware, listsEvents));
    }

    private static SimulatedGpu invented(String name, Function<Catalog, Hardware> hardware) {
        return new SimulatedGpu(
                new DeviceFacts("gpa4j", name, "gpa-mock", OptionalInt.empty(), true),
                Map.of(Query.QUEUED_TIME, NO_QUEUE, Query.START_DELAY, NO_QUEUE),
                new SimulatedChip(hardware, false));
    }

    /** Returns the driver, once. */
    public Driver connect() {
        if (opened) {
            throw new IllegalStateException("This MockBackend has been opened before. Make one for each context.");
        }
        opened = true;
        return driver;
    }

    /** Refuses a change that a context would no longer notice. */
    public void requireUnopened(String change) {
        if (opened) {
            throw new IllegalStateException("Cannot " + change + ": a context is open. Do it before GpaContext.open.");
        }
    }

    /** Returns the hardware counters. */
    public SimulatedChip chip() {
        return chip;
    }

    /** Returns the clocks. */
    public SimulatedClocks timeline() {
        return timeline;
    }

    /** Returns what has been told to go wrong. */
    public InjectedFaults faults() {
        return faults;
    }

    /** Returns the script of a sample path, which may be empty. */
    public Script script(String path) {
        return scripts.getOrDefault(path, Script.EMPTY);
    }

    /** Replaces the script of a sample path. */
    public void script(String path, Script script) {
        if (script.equals(Script.EMPTY)) {
            scripts.remove(path);
            scriptedButNotRun.remove(path);
        } else if (scripts.put(path, script) == null) {
            scriptedButNotRun.add(path);
        }
    }

    /** Returns the script of a sample that is running. */
    Script run(String path) {
        scriptedButNotRun.remove(path);
        return script(path);
    }

    /** Not an exception: one set-up may script more samples than each of its tests runs. */
    void warnOfIdleScripts() {
        if (!scriptedButNotRun.isEmpty()) {
            Log.warn("The mock has scripts for samples that never ran: "
                    + Names.printable(scriptedButNotRun.toString())
                    + ". A path starts at the outermost sample, as in 'scene/shadows'.");
        }
    }

    /** Refuses what {@link #count(String, double)} would. */
    public void checkCount(String name, double amount) {
        countable(name, amount);
    }

    /** Adds a total over the chip to the open span. */
    public void count(String name, double amount) {
        RawCounter counter = countable(name, amount);
        if (counter != null && counting != null) {
            counting.span().addTotal(counter, amount);
        }
    }

    /** Adds to one copy of a block in the open span. */
    public void count(String name, int copy, double amount) {
        RawCounter counter = countable(name, amount);
        if (counter == null) {
            return;
        }
        int copies = counter instanceof Event event ? event.block().coverage().copies() : 1;
        if (copy < 0 || copy >= copies) {
            throw new IllegalArgumentException(
                    name + " has no copy " + copy + " on this device; give 0 to " + (copies - 1) + ".");
        }
        if (counting != null) {
            counting.span().addToCopy(counter, copy, amount);
        }
    }

    /** Makes a raw counter read zero. */
    public void kill(String name) {
        countable(name, 0);
        deadCounters.add(name);
    }

    /** Sets a memory figure. */
    public void memory(MemorySnapshot.Figure figure, long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("The figure " + figure + " is " + bytes + "; give 0 or more bytes.");
        }
        memory.put(figure, bytes);
    }

    /** Fixes the hardware counters, and checks the names that were scripted before they were known. */
    Hardware fixHardware(Catalog catalog) {
        try {
            Hardware hardware = chip.fix(catalog);
            deadCounters.forEach(chip::resolve);
            for (Script script : scripts.values()) {
                script.counts().forEach(count -> chip.resolve(count.counter()));
                script.outcomes().forEach(outcome -> chip.checkName(outcome.counter()));
            }
            return hardware;
        } catch (IllegalArgumentException mistake) {
            // The core takes an exception for a faulty driver and carries on, which would hide the test's mistake.
            throw new AssertionError("The mock was set up wrongly. " + mistake.getMessage(), mistake);
        }
    }

    MemorySnapshot memory() {
        return memory.isEmpty()
                ? MemoryFigures.unavailable("no memory figure has been set on the mock")
                : new MemoryFigures(memory, false, "");
    }

    boolean dead(RawCounter counter) {
        for (int i = 0; i < deadCounters.size(); i++) {
            if (counter.equals(chip.resolve(deadCounters.get(i)))) {
                return true;
            }
        }
        return false;
    }

    DeviceFacts facts() {
        return facts;
    }

    Map<Query, String> lacking() {
        return lacking;
    }

    MockDriver driver() {
        return driver;
    }

    /** Returns the track that has a span open inside a sample, if any. */
    @Nullable
    MockTrack counting() {
        return counting;
    }

    void counting(@Nullable MockTrack track) {
        counting = track;
    }

    private @Nullable RawCounter countable(String name, double amount) {
        if (!Double.isFinite(amount) || amount < 0) {
            throw new IllegalArgumentException("Cannot count " + amount + " of " + name + "; give 0 or more.");
        }
        RawCounter counter = chip.resolve(name);
        if (counter == Query.TIME) {
            throw new IllegalArgumentException(name + " is a time, not a count. Use elapse or takes.");
        }
        return counter;
    }
}
