package io.github.gpa4j.mock.internal;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Value;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The controls and gauges of a mock that only gpa4j's own tests need. Setters return this rig. */
public final class Rig {
    // MockBackend lends its private state through this, so that none of it shows in the public API.
    private static @Nullable Function<Backend, SimulatedGpu> access;

    private final SimulatedGpu gpu;

    private Rig(SimulatedGpu gpu) {
        this.gpu = gpu;
    }

    /** A call to the driver or one of its tracks. */
    public enum Call {
        HARDWARE,
        PREPARE,
        NEW_TRACK,
        BEGIN,
        CUT,
        END,
        PENDING,
        READ,
        RELEASE,
        FLUSH,
        MEMORY,
        CLOSE
    }

    /** Called once, when {@code MockBackend} is initialised. */
    public static void reachGpuBy(Function<Backend, SimulatedGpu> accessor) {
        access = accessor;
    }

    /** Returns the rig of a {@code MockBackend}. */
    public static Rig of(Backend mock) {
        return new Rig(Objects.requireNonNull(access, "not a MockBackend").apply(mock));
    }

    /** Replaces the hardware counters. */
    public Rig hardware(Hardware hardware) {
        gpu.chip().change(old -> hardware);
        return this;
    }

    /** Changes how many events a block counts at once. */
    public Rig slots(String block, int slots) {
        return change(block, old -> {
            Limits limits = new Limits(slots, old.limits().mode(), old.limits().pool());
            return new Block(old.name(), old.eventCount(), limits, old.coverage(), old.wrapNanos(), old.driverEvents());
        });
    }

    /** Changes what a block's readings cover. */
    public Rig coverage(String block, Coverage coverage) {
        return change(
                block,
                old -> new Block(
                        old.name(), old.eventCount(), old.limits(), coverage, old.wrapNanos(), old.driverEvents()));
    }

    /** Gives a block so many copies, summed evenly into so many readings. */
    public Rig summed(String block, int copies, int readings) {
        return coverage(block, new Coverage(copies, Collections.nCopies(readings, (double) copies / readings), null));
    }

    /** Changes the length of a span in which a block's readings may wrap. */
    public Rig wrapNanos(String block, long nanos) {
        return change(
                block,
                old -> new Block(
                        old.name(), old.eventCount(), old.limits(), old.coverage(), nanos, old.driverEvents()));
    }

    /** Takes a query away. */
    public Rig lack(Query query, String reason) {
        gpu.lacking().put(query, reason);
        return this;
    }

    /** Offers a query that the device lacks. */
    public Rig offer(Query query) {
        gpu.lacking().remove(query);
        return this;
    }

    /** Gives a duration for each span in place of timestamps, as macOS does. */
    public Rig withoutTimestamps() {
        gpu.driver().dropTimestamps();
        return this;
    }

    /** Sets how many frames the driver wants left alone. */
    public Rig pollLag(int frames) {
        gpu.driver().pollLag(frames);
        return this;
    }

    /** Makes the GPU's timer run fast, or slow if negative. */
    public Rig drift(double partsPerMillion) {
        gpu.timeline().drift(partsPerMillion);
        return this;
    }

    /** Adds to one reading of the open span, whatever copies it covers. */
    public Rig countReading(String event, int reading, double amount) {
        RawCounter counter = gpu.chip().resolve(event);
        MockTrack track = gpu.counting();
        if (counter != null && track != null) {
            track.span().addToReading(counter, reading, amount);
        }
        return this;
    }

    /** Makes the driver doubt a raw counter in the open span. */
    public Rig doubt(String rawCounter, Value.Status status, String reason) {
        Objects.requireNonNull(gpu.counting(), "no sample is open")
                .state(new Script.Outcome(rawCounter, true, Double.NaN, status, reason));
        return this;
    }

    /** Makes the driver refuse every later pass that holds a raw counter. */
    public Rig refuse(String rawCounter) {
        gpu.driver().refuse(rawCounter);
        return this;
    }

    /** Makes the next call of a kind throw. A release or close still takes effect. */
    public Rig failNext(Call call, RuntimeException failure) {
        gpu.faults().failNext(call, failure);
        return this;
    }

    /** Sets whether the context that the driver was opened on is the current one. */
    public Rig current(boolean current) {
        gpu.faults().current(current);
        return this;
    }

    /** Starts the record of {@link #debugGroups}, which allocates. */
    public Rig recordDebugGroups() {
        gpu.driver().recordDebugGroups();
        return this;
    }

    /** Returns each {@code "push NAME"} and {@code "pop"} so far. */
    public List<String> debugGroups() {
        return gpu.driver().debugLog();
    }

    /** Returns how many debug groups are open. */
    public int debugDepth() {
        return gpu.driver().debugDepth();
    }

    /** Returns how many tracks have been made and not released. */
    public int liveTracks() {
        return gpu.driver().liveTracks();
    }

    /** Returns whether the driver has been closed. */
    public boolean closed() {
        return gpu.driver().closed();
    }

    /** Returns whether the clocks are being held. */
    public boolean clocksHeld() {
        return gpu.driver().clocksHeld();
    }

    /** Returns how often the driver was flushed. */
    public int flushes() {
        return gpu.driver().flushes();
    }

    /** Returns the passes that the driver has accepted, in order. */
    public List<PassRequest> preparedPasses() {
        return gpu.driver().prepared();
    }

    /** Returns whether the hardware counters have been asked for, which is slow on a real driver. */
    public boolean hardwareWanted() {
        return gpu.chip().fixed();
    }

    /** Returns how many calls reached the driver while its context was not current. */
    public int callsWithoutContext() {
        return gpu.faults().callsWithoutContext();
    }

    /** Returns the driver, for a test that stands in for the core. */
    public Driver driver() {
        return gpu.driver();
    }

    private Rig change(String name, UnaryOperator<Block> change) {
        gpu.chip().change(old -> {
            if (old.blocks().stream().noneMatch(block -> block.name().equals(name))) {
                throw new IllegalArgumentException("This device has no block '" + name + "'.");
            }
            List<Block> blocks = old.blocks().stream()
                    .map(block -> block.name().equals(name) ? change.apply(block) : block)
                    .toList();
            return new Hardware(old.family(), old.chip(), blocks, old.constants(), old.absence());
        });
        return this;
    }
}
