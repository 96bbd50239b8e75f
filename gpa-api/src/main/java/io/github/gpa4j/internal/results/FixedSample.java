package io.github.gpa4j.internal.results;

import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.List;

/** The one implementation of {@link SampleResult}. */
public final class FixedSample implements SampleResult {
    private final Facts facts;
    private final Siblings children;
    private final CounterIndex index;
    private final List<Value> inclusive;
    private final List<Value> own;

    /**
     * Makes a sample from finished children.
     *
     * @param inclusive the values with the children, in the index's order; must never change
     * @param own likewise, without the children
     */
    public FixedSample(
            Facts facts,
            List<? extends SampleResult> children,
            CounterIndex index,
            List<Value> inclusive,
            List<Value> own) {
        this.facts = facts;
        this.children = Siblings.of(children);
        this.index = index;
        this.inclusive = inclusive;
        this.own = own;
    }

    @Override
    public String name() {
        return facts.name();
    }

    @Override
    public String path() {
        return facts.path();
    }

    @Override
    public int count() {
        return facts.count();
    }

    @Override
    public List<SampleResult> children() {
        return children.inOrder();
    }

    @Override
    public SampleResult child(String name) {
        return children.require(name, "inside '" + path() + "'");
    }

    @Override
    public Value value(String counter) {
        return index.pick(inclusive, counter);
    }

    @Override
    public Value self(String counter) {
        return index.pick(own, counter);
    }

    @Override
    public Duration cpuTime() {
        return Duration.ofNanos(facts.cpuNanos());
    }

    @Override
    public List<Interval> intervals() {
        return facts.intervals();
    }

    @Override
    public String toString() {
        return path();
    }

    Siblings siblingsBelow() {
        return children;
    }

    /** What is known of a sample apart from its counters, as {@link SampleResult} gives it. */
    public record Facts(String name, String path, int count, long cpuNanos, List<Interval> intervals) {
        /** Copies the intervals. */
        public Facts {
            intervals = List.copyOf(intervals);
        }
    }
}
