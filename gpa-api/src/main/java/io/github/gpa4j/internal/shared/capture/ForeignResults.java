package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Copies a program's own implementation of {@link Results}, such as a wrapper or a test double, into a capture. */
final class ForeignResults {
    private final List<Counter> counters;
    private final List<Capture.Sample> samples = new ArrayList<>();
    private final List<Capture.Run> runs = new ArrayList<>();

    private ForeignResults(List<Counter> counters) {
        this.counters = counters;
    }

    static Capture copy(String label, Results results) {
        ForeignResults copy = new ForeignResults(results.counters());
        results.samples().forEach(sample -> copy.add(sample, Capture.NO_PARENT));
        // The sort is stable, so a parent stays before a child that began at the same instant.
        copy.runs.sort(Comparator.comparingLong(Capture.Run::cpuStart));
        return Capture.ofResults(label, copy.counters, copy.samples, copy.runs);
    }

    private void add(SampleResult sample, int parent) {
        int number = samples.size();
        long cpuNanos = sample.cpuTime().toNanos();
        samples.add(new Capture.Sample(
                sample.name(), parent, sample.count(), cpuNanos, values(sample::value), values(sample::self)));
        for (SampleResult.Interval run : sample.intervals()) {
            runs.add(new Capture.Run(number, run.cpuStart(), run.cpuEnd(), run.gpuStart(), run.gpuEnd()));
        }
        sample.children().forEach(child -> add(child, number));
    }

    private List<Value> values(Function<String, Value> byName) {
        return counters.stream()
                .map(counter -> byName.apply(counter.name()))
                .map(value -> Values.of(value.asDouble(), value.status(), value.reason()))
                .toList();
    }
}
