package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Device;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.results.FixedInterval;
import io.github.gpa4j.internal.results.FixedResults;
import io.github.gpa4j.internal.results.FixedSample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies evaluated rows into results that can be kept. */
public final class Snapshot {
    private final SampleTable samples;
    private final List<List<SampleResult.Interval>> intervals = new ArrayList<>();

    /** Starts on the samples of a table. */
    public Snapshot(SampleTable samples) {
        this.samples = samples;
        for (int sample = 0; sample < samples.size(); sample++) {
            intervals.add(new ArrayList<>(1));
        }
    }

    /** Adds a run of a sample. */
    public void addInterval(SpanLog log, int interval, Timeline timeline) {
        int begin = log.beginOf(interval);
        int end = log.endOf(interval);
        intervals
                .get(log.sampleOf(interval))
                .add(new FixedInterval(
                        log.cpuNanos(begin), log.cpuNanos(end), timeline.gpuNanos(begin), timeline.gpuNanos(end)));
    }

    /** Returns the results. */
    public Results of(SampleRows rows, Readout readout, Device device, Clocks clocks) {
        Map<Integer, Deque<FixedSample>> children = new HashMap<>();
        for (int sample = samples.size() - 1; sample >= 0; sample--) {
            SampleRow row = rows.get(sample);
            PathNode node = samples.node(sample);
            Deque<FixedSample> inside = children.remove(sample);
            List<Value> inclusive = new ValueList(readout, row.inclusive().copy());
            FixedSample result = new FixedSample(
                    new FixedSample.Facts(node.name(), node.path(), row.count(), row.cpuNanos(), intervals.get(sample)),
                    inside == null ? List.of() : List.copyOf(inside),
                    readout.index(),
                    inclusive,
                    inside == null
                            ? inclusive
                            : new ValueList(readout, row.own().copy()));
            children.computeIfAbsent(samples.parent(sample), unused -> new ArrayDeque<>())
                    .addFirst(result);
        }
        List<FixedSample> outermost = List.copyOf(children.getOrDefault(SampleTable.NONE, new ArrayDeque<>()));
        return new FixedResults(device, clocks, readout.index(), outermost);
    }
}
