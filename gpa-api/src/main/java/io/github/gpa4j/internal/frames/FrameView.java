package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.planning.Route;
import io.github.gpa4j.internal.sampling.SampleRows;
import io.github.gpa4j.internal.sampling.SampleTable;
import io.github.gpa4j.internal.sampling.Snapshot;
import io.github.gpa4j.internal.sampling.Timeline;
import io.github.gpa4j.spi.Driver;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** The one implementation of {@link Frame}: a window on a slot and on the rows that were worked out for it. */
final class FrameView implements Frame {
    private static final String NOT_THERE = "the sample did not run in this frame, or the counter is not enabled";

    private final Driver driver;
    private final Supplier<Clocks> clocks;
    private final SampleRows rows;
    private final Timeline timeline;
    private FrameSlot slot;

    FrameView(Driver driver, Supplier<Clocks> clocks, SampleRows rows, Timeline timeline, FrameSlot slot) {
        this.driver = driver;
        this.clocks = clocks;
        this.rows = rows;
        this.timeline = timeline;
        this.slot = slot;
    }

    FrameView show(FrameSlot next) {
        slot = next;
        return this;
    }

    Readout readout() {
        return slot.pass.route().readout();
    }

    SampleTable samples() {
        return slot.samples;
    }

    EvaluatedValues inclusive() {
        return rows.inclusive();
    }

    @Override
    public long index() {
        return slot.index;
    }

    @Override
    public long startNanos() {
        return slot.startNanos;
    }

    @Override
    public long durationNanos() {
        return slot.endNanos - slot.startNanos;
    }

    @Override
    public double gpuNanos() {
        int time = slot.pass.timeInput();
        if (time == Route.UNUSED || sampleCount() == 0 || slot.overflowed) {
            return Double.NaN;
        }
        double nanos = 0;
        for (int sample = 0; sample < sampleCount(); sample++) {
            if (slot.samples.parent(sample) == SampleTable.NONE) {
                nanos += rows.inclusive().total(sample, time);
            }
        }
        return nanos;
    }

    /** Goes by the timer's readings, which every frame has even when {@code GPUTime} is not enabled. */
    @Override
    public Value.Status gpuStatus() {
        if (Double.isNaN(gpuNanos())) {
            return Value.Status.MISSING;
        }
        Value.Status gravest = intrusive() ? Value.Status.SUSPECT : Value.Status.MEASURED;
        for (int sample = 0; rows.readings().doubted() && sample < sampleCount(); sample++) {
            if (slot.samples.parent(sample) == SampleTable.NONE) {
                Value.Status status = rows.readings().statusOf(sample, slot.pass.timeInput());
                gravest = status.compareTo(gravest) > 0 ? status : gravest;
            }
        }
        return gravest;
    }

    @Override
    public boolean intrusive() {
        return slot.pass.intrusive();
    }

    @Override
    public boolean unbalanced() {
        return slot.unbalanced;
    }

    @Override
    public boolean overflowed() {
        return slot.overflowed;
    }

    @Override
    public Optional<MemorySnapshot> memory() {
        return slot.memory;
    }

    @Override
    public List<Counter> counters() {
        return readout().index().counters();
    }

    @Override
    public int counterIndex(String name) {
        return readout().index().numberOf(name);
    }

    @Override
    public int sampleCount() {
        return slot.samples.size();
    }

    @Override
    public int sampleIndex(String path) {
        for (int sample = 0; sample < sampleCount(); sample++) {
            if (path(sample).equals(path)) {
                return sample;
            }
        }
        return -1;
    }

    @Override
    public String name(int sample) {
        return slot.samples.node(checked(sample)).name();
    }

    @Override
    public String path(int sample) {
        return slot.samples.node(checked(sample)).path();
    }

    @Override
    public int parent(int sample) {
        return slot.samples.parent(checked(sample));
    }

    @Override
    public int count(int sample) {
        return sample < 0 ? 0 : rows.count(checked(sample));
    }

    @Override
    public long cpuNanos(int sample) {
        return sample < 0 ? 0 : rows.cpuNanos(checked(sample));
    }

    @Override
    public double value(int sample, int counter) {
        int output = outputOf(sample, counter);
        return output == Readout.ABSENT ? Double.NaN : rows.inclusive().number(checked(sample), output);
    }

    @Override
    public Value.Status status(int sample, int counter) {
        int output = outputOf(sample, counter);
        return output == Readout.ABSENT
                ? Value.Status.MISSING
                : rows.inclusive().status(checked(sample), output);
    }

    @Override
    public String reason(int sample, int counter) {
        int output = outputOf(sample, counter);
        return output == Readout.ABSENT
                ? whyAbsent(sample, counter)
                : rows.inclusive().reason(checked(sample), output);
    }

    @Override
    public double self(int sample, int counter) {
        int output = outputOf(sample, counter);
        return output == Readout.ABSENT ? Double.NaN : rows.own(checked(sample)).number(sample, output);
    }

    @Override
    public Value.Status selfStatus(int sample, int counter) {
        int output = outputOf(sample, counter);
        return output == Readout.ABSENT
                ? Value.Status.MISSING
                : rows.own(checked(sample)).status(sample, output);
    }

    @Override
    public String selfReason(int sample, int counter) {
        int output = outputOf(sample, counter);
        return output == Readout.ABSENT
                ? whyAbsent(sample, counter)
                : rows.own(checked(sample)).reason(sample, output);
    }

    @Override
    public int intervalCount() {
        return slot.log.intervalCount();
    }

    @Override
    public int intervalSample(int interval) {
        return slot.log.sampleOf(checkedInterval(interval));
    }

    @Override
    public long cpuStart(int interval) {
        return slot.log.cpuNanos(slot.log.beginOf(checkedInterval(interval)));
    }

    @Override
    public long cpuEnd(int interval) {
        return slot.log.cpuNanos(slot.log.endOf(checkedInterval(interval)));
    }

    @Override
    public long gpuStart(int interval) {
        return timeline.gpuNanos(slot.log.beginOf(checkedInterval(interval)));
    }

    @Override
    public long gpuEnd(int interval) {
        return timeline.gpuNanos(slot.log.endOf(checkedInterval(interval)));
    }

    @Override
    public Results snapshot() {
        Snapshot snapshot = new Snapshot(slot.samples);
        for (int interval = 0; interval < intervalCount(); interval++) {
            snapshot.addInterval(slot.log, interval, timeline);
        }
        return snapshot.of(rows, readout(), driver.device(), clocks.get());
    }

    private int outputOf(int sample, int counter) {
        return sample < 0 ? Readout.ABSENT : readout().outputOf(counter);
    }

    /** The arrays behind a frame are longer than the frame, and hold an earlier one's numbers past its end. */
    private int checked(int sample) {
        return Objects.checkIndex(sample, sampleCount());
    }

    private int checkedInterval(int interval) {
        return Objects.checkIndex(interval, intervalCount());
    }

    private static String whyAbsent(int sample, int counter) {
        return sample < 0 || counter < 0 ? NOT_THERE : Readout.NOT_ITS_TURN;
    }
}
