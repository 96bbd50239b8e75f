package io.github.gpa4j.report.internal.model;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.results.CounterIndex;
import io.github.gpa4j.internal.results.FixedResults;
import io.github.gpa4j.internal.results.FixedSample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns results into captures and back. */
public final class Captures {
    private Captures() {}

    /** Flattens results. */
    public static Capture of(String label, Results results) {
        List<Capture.Sample> samples = new ArrayList<>();
        List<Capture.Run> runs = new ArrayList<>();
        for (SampleResult sample : results.samples()) {
            flatten(sample, -1, results.counters(), samples, runs);
        }
        // The sort is stable, so a parent stays before a child that began at the same instant.
        runs.sort(Comparator.comparingLong(Capture.Run::cpuStart).thenComparingLong(Capture.Run::gpuStart));
        long start = runs.isEmpty() ? 0 : runs.get(0).cpuStart();
        return new Capture(label, Capture.Timing.from(start), results.counters(), samples, runs, Map.of());
    }

    private static void flatten(
            SampleResult sample,
            int parent,
            List<Counter> counters,
            List<Capture.Sample> samples,
            List<Capture.Run> runs) {
        List<Value> values = new ArrayList<>();
        List<Value> selves = new ArrayList<>();
        for (Counter counter : counters) {
            values.add(copy(sample.value(counter.name())));
            selves.add(copy(sample.self(counter.name())));
        }
        int number = samples.size();
        samples.add(new Capture.Sample(
                sample.name(), parent, sample.count(), sample.cpuTime().toNanos(), values, selves));
        for (SampleResult.Interval run : sample.intervals()) {
            runs.add(new Capture.Run(number, run.cpuStart(), run.cpuEnd(), run.gpuStart(), run.gpuEnd()));
        }
        for (SampleResult child : sample.children()) {
            flatten(child, number, counters, samples, runs);
        }
    }

    /** Rebuilds results, for their table. They have no intervals. */
    public static Results toResults(Capture capture, Platform platform) {
        CounterIndex index = new CounterIndex(capture.counters());
        String[] paths = capture.paths();
        Map<Integer, Deque<FixedSample>> children = new HashMap<>();
        // Backwards, so that a sample's children are finished before it.
        for (int i = paths.length - 1; i >= 0; i--) {
            Capture.Sample sample = capture.samples().get(i);
            FixedSample.Facts facts =
                    new FixedSample.Facts(sample.name(), paths[i], sample.count(), sample.cpuNanos(), List.of());
            children.computeIfAbsent(sample.parent(), parent -> new ArrayDeque<>())
                    .addFirst(new FixedSample(facts, inside(i, children), index, sample.values(), sample.selves()));
        }
        return new FixedResults(platform, platform.clocks(), index, inside(-1, children));
    }

    private static List<FixedSample> inside(int sample, Map<Integer, Deque<FixedSample>> children) {
        Deque<FixedSample> found = children.get(sample);
        return found == null ? List.of() : List.copyOf(found);
    }

    private static Value copy(Value value) {
        return Values.of(value.asDouble(), value.status(), value.reason());
    }
}
