package io.github.gpa4j.gl.internal.intel;

import io.github.gpa4j.gl.internal.spans.SpanSource;
import java.util.List;

/** The metrics that a pass reads from its one set. */
final class SetPlan implements SpanSource.Plan {
    private final CounterStream stream;
    private final MetricSet set;
    private final List<Metric> metrics;
    private final int[] inputs;
    private final int maxWidth;

    /**
     * Makes the plan.
     *
     * @param inputs for each metric, its place among the pass's inputs
     * @param maxWidth the most metrics that any set has, so that room made in one pass serves all
     */
    SetPlan(CounterStream stream, MetricSet set, List<Metric> metrics, int[] inputs, int maxWidth) {
        this.stream = stream;
        this.set = set;
        this.metrics = List.copyOf(metrics);
        this.inputs = inputs;
        this.maxWidth = maxWidth;
    }

    MetricSet set() {
        return set;
    }

    int[] inputs() {
        return inputs;
    }

    int maxWidth() {
        return maxWidth;
    }

    /** Takes the metrics' values from the result at an address. */
    void decode(long result, double[] values) {
        for (int i = 0; i < inputs.length; i++) {
            values[i] = metrics.get(i).valueIn(result);
        }
    }

    @Override
    public boolean canBegin() {
        return stream.canCount(set);
    }

    @Override
    public Object key() {
        return stream;
    }

    @Override
    public SpanSource newSource() {
        return new PerfQuerySource(stream);
    }
}
