package io.github.gpa4j.mock.internal;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.assertj.core.util.introspection.FieldSupport;

/**
 * The controls and gauges of a mock that only the core's tests need. Setters return this rig. Open the context on the
 * rig, and not on its mock, for those that concern calls to the driver.
 */
public final class Rig extends Backend {
    private final SimulatedGpu gpu;
    private final RiggedDriver driver;

    private Rig(SimulatedGpu gpu) {
        this.gpu = gpu;
        driver = new RiggedDriver(gpu);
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

    /** Returns a new rig around a mock. */
    public static Rig of(MockBackend mock) {
        return new Rig(FieldSupport.extraction().fieldValue("gpu", SimulatedGpu.class, mock));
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

    /** Gives a duration for each span in place of timestamps, as macOS does. */
    public Rig withoutTimestamps() {
        gpu.driver().dropTimestamps();
        return this;
    }

    /** Sets how many frames the driver wants left alone. */
    public Rig pollLag(int frames) {
        driver.pollLag = frames;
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
        driver.refused.add(rawCounter);
        return this;
    }

    /** Makes the next call of a kind throw. A release or close still takes effect. */
    public Rig failNext(Call call, RuntimeException failure) {
        driver.failures.put(call, failure);
        return this;
    }

    /** Sets whether the context that the driver was opened on is the current one. */
    public Rig current(boolean current) {
        driver.current = current;
        return this;
    }

    /** Starts the record of {@link #debugGroups}, which allocates. */
    public Rig recordDebugGroups() {
        driver.debugLog = new ArrayList<>();
        return this;
    }

    /** Returns each {@code "push NAME"} and {@code "pop"} so far. */
    public List<String> debugGroups() {
        return driver.debugLog;
    }

    /** Returns how many debug groups are open. */
    public int debugDepth() {
        return driver.debugDepth;
    }

    /** Returns how many tracks have been made and not released. */
    public int liveTracks() {
        return driver.liveTracks;
    }

    /** Returns whether the driver has been closed. */
    public boolean closed() {
        return driver.closed;
    }

    /** Returns whether the clocks are being held. */
    public boolean clocksHeld() {
        return driver.clocksHeld;
    }

    /** Returns whether the hardware counters have been asked for, which is slow on a real driver. */
    public boolean hardwareWanted() {
        return gpu.chip().fixed();
    }

    /** Returns how many calls reached the driver while its context was not current. */
    public int callsWithoutContext() {
        return driver.callsWithoutContext + driver.releasesWithoutContext;
    }

    @Override
    protected Driver connect() {
        gpu.connect();
        return driver;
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
