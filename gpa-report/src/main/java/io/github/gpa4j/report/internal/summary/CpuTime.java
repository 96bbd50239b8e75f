package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.statistics.FigureReader;
import io.github.gpa4j.internal.shared.statistics.SampleFigure;
import java.util.ArrayList;
import java.util.List;

/** Gives a capture its {@link SampleFigure}s as counters, so that tables show them as they show the others. */
public final class CpuTime {
    /** The counter that stands for a sample's CPU time. */
    public static final Counter COUNTER = SampleFigure.CPU_TIME.counter();

    private CpuTime() {}

    /** Returns the capture with the counter of each figure behind its own counters. */
    public static Capture addTo(Capture capture) {
        FigureReader figures = new FigureReader().read(capture.asFrame(Platform.UNKNOWN));
        List<Counter> counters = new ArrayList<>(capture.counters());
        for (SampleFigure figure : SampleFigure.values()) {
            counters.add(figure.counter());
        }
        List<Capture.Sample> samples = new ArrayList<>();
        for (int i = 0; i < capture.samples().size(); i++) {
            Capture.Sample sample = capture.samples().get(i);
            List<Value> values = new ArrayList<>(sample.values());
            List<Value> selves = new ArrayList<>(sample.selves());
            for (SampleFigure figure : SampleFigure.values()) {
                Value.Status status = figures.status(figure, i);
                String doubt = status == Value.Status.MEASURED ? "" : capture.timeDoubt(i);
                values.add(Values.of(figures.value(figure, i), status, doubt));
                selves.add(Values.of(figures.own(figure, i), status, doubt));
            }
            samples.add(new Capture.Sample(
                    sample.name(), sample.parent(), sample.count(), sample.cpuNanos(), values, selves));
        }
        return new Capture(capture.label(), capture.timing(), counters, samples, capture.runs(), capture.memory());
    }
}
