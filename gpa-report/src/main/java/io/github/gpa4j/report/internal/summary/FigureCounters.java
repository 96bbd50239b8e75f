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
public final class FigureCounters {
    private static final String NO_TIMESTAMPS = "there are no GPU timestamps to work it out from";

    private FigureCounters() {}

    /** Returns the capture with the counter of each figure behind its own counters. */
    public static Capture addTo(Capture capture) {
        FigureReader figures = new FigureReader().read(capture.asFrame(Platform.UNKNOWN));
        List<Counter> counters = new ArrayList<>(capture.counters());
        List<SampleFigure> shown = SampleFigure.shownWith(capture.counters());
        for (SampleFigure figure : shown) {
            counters.add(figure.counter());
        }
        List<Capture.Sample> samples = new ArrayList<>();
        for (int i = 0; i < capture.samples().size(); i++) {
            Capture.Sample sample = capture.samples().get(i);
            List<Value> values = new ArrayList<>(sample.values());
            List<Value> selves = new ArrayList<>(sample.selves());
            for (SampleFigure figure : shown) {
                Value.Status status = figures.status(figure, i);
                String doubt = status == Value.Status.MEASURED ? "" : reason(capture, i, status);
                values.add(Values.of(figures.value(figure, i), status, doubt));
                selves.add(Values.of(figures.own(figure, i), status, doubt));
            }
            samples.add(new Capture.Sample(
                    sample.name(), sample.parent(), sample.count(), sample.cpuNanos(), values, selves));
        }
        return new Capture(capture.label(), capture.timing(), counters, samples, capture.runs(), capture.memory());
    }

    private static String reason(Capture capture, int sample, Value.Status status) {
        if (status == Value.Status.ESTIMATED) {
            return "the sample's GPUTime is an estimate";
        }
        String doubt = capture.timeDoubt(sample);
        return doubt.isEmpty() ? NO_TIMESTAMPS : doubt;
    }
}
