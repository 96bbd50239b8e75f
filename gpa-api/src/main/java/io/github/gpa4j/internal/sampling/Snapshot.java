package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Device;
import io.github.gpa4j.Results;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import java.util.ArrayList;
import java.util.List;

/** Copies evaluated rows, which are reused, into a {@link Capture}, which can be kept. */
public final class Snapshot {
    private final SampleTable table;
    private final List<Capture.Run> runs = new ArrayList<>();

    /** Starts on the samples of a table. */
    public Snapshot(SampleTable table) {
        this.table = table;
    }

    /** Adds a run of a sample. Runs are added in the order they began. */
    public void addInterval(SpanLog log, int interval, Timeline timeline) {
        int begin = log.beginOf(interval);
        int end = log.endOf(interval);
        runs.add(new Capture.Run(
                log.sampleOf(interval),
                log.cpuNanos(begin),
                log.cpuNanos(end),
                timeline.gpuNanos(begin),
                timeline.gpuNanos(end)));
    }

    /** Returns the capture, seen as results. */
    public Results of(SampleRows rows, Readout readout, Device device, Clocks clocks) {
        EvaluatedValues withChildren = rows.inclusive().copy();
        EvaluatedValues withoutChildren = null;
        List<Capture.Sample> samples = new ArrayList<>(table.size());
        for (int sample = 0; sample < table.size(); sample++) {
            List<Value> inclusive = new ValueList(readout, withChildren, sample);
            List<Value> own = inclusive;
            if (rows.hasChildren(sample)) {
                withoutChildren = withoutChildren == null ? rows.own(sample).copy() : withoutChildren;
                own = new ValueList(readout, withoutChildren, sample);
            }
            samples.add(new Capture.Sample(
                    table.node(sample).name(),
                    table.parent(sample),
                    rows.count(sample),
                    rows.cpuNanos(sample),
                    inclusive,
                    own));
        }
        return Capture.ofResults("results", readout.index().counters(), samples, runs)
                .asResults(new Platform(device, clocks), readout.index());
    }
}
