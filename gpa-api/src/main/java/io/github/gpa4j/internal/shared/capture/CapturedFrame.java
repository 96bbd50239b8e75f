package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.Value;
import io.github.gpa4j.spi.MemoryFigures;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A capture seen as a {@link Frame}. Unlike the profiler's frames, it stays valid. */
final class CapturedFrame implements Frame {
    private static final Value NOT_THERE =
            CapturedValue.missing("the sample did not run in this frame, or the counter is not enabled");

    private final Capture capture;
    private final Platform platform;

    CapturedFrame(Capture capture, Platform platform) {
        this.capture = capture;
        this.platform = platform;
    }

    @Override
    public long index() {
        return capture.timing().index();
    }

    @Override
    public long startNanos() {
        return capture.timing().startNanos();
    }

    @Override
    public long durationNanos() {
        return capture.timing().durationNanos();
    }

    @Override
    public double gpuNanos() {
        return capture.timing().gpuNanos();
    }

    @Override
    public Value.Status gpuStatus() {
        Value.Status stored = capture.timing().gpuStatus();
        Value.Status ofValues = Frame.super.gpuStatus();
        return stored.compareTo(ofValues) > 0 ? stored : ofValues;
    }

    @Override
    public boolean intrusive() {
        return capture.timing().intrusive();
    }

    @Override
    public boolean unbalanced() {
        return capture.timing().unbalanced();
    }

    @Override
    public boolean overflowed() {
        return capture.timing().overflowed();
    }

    @Override
    public Optional<MemorySnapshot> memory() {
        return capture.memory().isEmpty()
                ? Optional.empty()
                : Optional.of(new MemoryFigures(capture.memory(), false, ""));
    }

    @Override
    public List<Counter> counters() {
        return capture.counters();
    }

    @Override
    public int counterIndex(String name) {
        return first(
                counters().size(), counter -> counters().get(counter).name().equalsIgnoreCase(name));
    }

    @Override
    public int sampleCount() {
        return capture.samples().size();
    }

    @Override
    public int sampleIndex(String path) {
        return first(sampleCount(), sample -> path(sample).equals(path));
    }

    @Override
    public String name(int sample) {
        return capture.samples().get(sample).name();
    }

    @Override
    public String path(int sample) {
        return capture.path(sample);
    }

    @Override
    public int parent(int sample) {
        return capture.samples().get(sample).parent();
    }

    @Override
    public int count(int sample) {
        return sample < 0 ? 0 : capture.samples().get(sample).count();
    }

    @Override
    public long cpuNanos(int sample) {
        return sample < 0 ? 0 : capture.samples().get(sample).cpuNanos();
    }

    @Override
    public double value(int sample, int counter) {
        return inclusive(sample, counter).asDouble();
    }

    @Override
    public Value.Status status(int sample, int counter) {
        return inclusive(sample, counter).status();
    }

    @Override
    public String reason(int sample, int counter) {
        return inclusive(sample, counter).reason();
    }

    @Override
    public double self(int sample, int counter) {
        return own(sample, counter).asDouble();
    }

    @Override
    public Value.Status selfStatus(int sample, int counter) {
        return own(sample, counter).status();
    }

    @Override
    public String selfReason(int sample, int counter) {
        return own(sample, counter).reason();
    }

    @Override
    public int intervalCount() {
        return capture.runs().size();
    }

    @Override
    public int intervalSample(int interval) {
        return capture.runs().get(interval).sample();
    }

    @Override
    public long cpuStart(int interval) {
        return capture.runs().get(interval).cpuStart();
    }

    @Override
    public long cpuEnd(int interval) {
        return capture.runs().get(interval).cpuEnd();
    }

    @Override
    public long gpuStart(int interval) {
        return capture.runs().get(interval).gpuStart();
    }

    @Override
    public long gpuEnd(int interval) {
        return capture.runs().get(interval).gpuEnd();
    }

    @Override
    public Results snapshot() {
        return capture.asResults(platform);
    }

    private Value inclusive(int sample, int counter) {
        return sample < 0 || counter < 0
                ? NOT_THERE
                : capture.samples().get(sample).values().get(counter);
    }

    private Value own(int sample, int counter) {
        return sample < 0 || counter < 0
                ? NOT_THERE
                : capture.samples().get(sample).selves().get(counter);
    }

    private static int first(int count, IntPredicate matches) {
        return IntStream.range(0, count).filter(matches).findFirst().orElse(-1);
    }
}
