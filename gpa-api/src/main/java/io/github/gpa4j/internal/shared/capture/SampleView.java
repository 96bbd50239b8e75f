package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Names;
import java.time.Duration;
import java.util.List;

/** One sample of a capture, seen as a {@link SampleResult}. */
final class SampleView implements SampleResult {
    private final Capture capture;
    private final int number;
    private final CounterIndex counters;
    private final Siblings children;
    private final List<Interval> intervals;

    SampleView(Capture capture, int number, CounterIndex counters, Siblings children, List<Capture.Run> runs) {
        this.capture = capture;
        this.number = number;
        this.counters = counters;
        this.children = children;
        this.intervals = List.copyOf(runs);
    }

    int number() {
        return number;
    }

    @Override
    public String name() {
        return sample().name();
    }

    @Override
    public String path() {
        return capture.path(number);
    }

    @Override
    public int count() {
        return sample().count();
    }

    @Override
    public List<SampleResult> children() {
        return children.inOrder();
    }

    @Override
    public SampleResult child(String name) {
        return children.find(name)
                .orElseThrow(() -> new IllegalArgumentException("There is no sample '" + Names.printable(name)
                        + "' inside '" + Names.printable(path()) + "'" + children.suggestion(name)));
    }

    @Override
    public Value value(String counter) {
        return counters.pick(sample().values(), counter);
    }

    @Override
    public Value self(String counter) {
        return counters.pick(sample().selves(), counter);
    }

    @Override
    public Duration cpuTime() {
        return Duration.ofNanos(sample().cpuNanos());
    }

    @Override
    public List<Interval> intervals() {
        return intervals;
    }

    @Override
    public String toString() {
        return path();
    }

    Siblings siblingsBelow() {
        return children;
    }

    private Capture.Sample sample() {
        return capture.samples().get(number);
    }
}
