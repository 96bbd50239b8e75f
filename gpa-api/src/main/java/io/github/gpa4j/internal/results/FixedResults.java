package io.github.gpa4j.internal.results;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Device;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import java.util.List;
import java.util.Optional;

/** The one implementation of {@link Results}. */
public final class FixedResults implements Results {
    private static final String OUTERMOST = "outside all others";

    private final Device device;
    private final Clocks clocks;
    private final CounterIndex index;
    private final Siblings samples;

    /** Makes results from the outermost samples. */
    public FixedResults(Device device, Clocks clocks, CounterIndex index, List<FixedSample> samples) {
        this.device = device;
        this.clocks = clocks;
        this.index = index;
        this.samples = Siblings.of(samples);
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public Clocks clocks() {
        return clocks;
    }

    @Override
    public List<Counter> counters() {
        return index.counters();
    }

    @Override
    public List<SampleResult> samples() {
        return samples.inOrder();
    }

    @Override
    public SampleResult sample(String path) {
        String[] names = path.split("/", -1);
        SampleResult sample = child(names[0]);
        for (int i = 1; i < names.length; i++) {
            sample = sample.child(names[i]);
        }
        return sample;
    }

    @Override
    public Optional<SampleResult> findSample(String path) {
        Siblings level = samples;
        SampleResult found = null;
        for (String name : path.split("/", -1)) {
            found = level.find(name);
            if (!(found instanceof FixedSample sample)) {
                return Optional.empty();
            }
            level = sample.siblingsBelow();
        }
        return Optional.ofNullable(found);
    }

    @Override
    public SampleResult child(String name) {
        return samples.require(name, OUTERMOST);
    }

    @Override
    public String toString() {
        return new ResultsTable(this).toString();
    }
}
