package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.CapturedCounter;
import io.github.gpa4j.internal.shared.capture.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A sample's CPU time in the guise of a counter, so that tables show it as they show the others. */
public final class CpuTime {
    /** Its name has a space, which no real counter's can. */
    public static final Counter COUNTER = new CapturedCounter(
            "CPU time",
            Unit.NANOSECONDS,
            "Timing",
            "The time that the render thread spent between the sample's begin and end.",
            "",
            "It includes any wait inside the driver, and time when the thread was not running.",
            "",
            List.of(),
            false,
            Optional.empty());

    private CpuTime() {}

    /** Returns the capture with {@link #COUNTER} as its last counter. */
    public static Capture addTo(Capture capture) {
        List<Capture.Sample> plain = capture.samples();
        long[] inChildren = new long[plain.size()];
        for (Capture.Sample sample : plain) {
            if (sample.parent() >= 0) {
                inChildren[sample.parent()] += sample.cpuNanos();
            }
        }
        String doubt = capture.timing().disturbance();
        Value.Status status = doubt.isEmpty() ? Value.Status.MEASURED : Value.Status.SUSPECT;
        List<Capture.Sample> samples = new ArrayList<>(plain.size());
        for (int i = 0; i < plain.size(); i++) {
            Capture.Sample sample = plain.get(i);
            samples.add(new Capture.Sample(
                    sample.name(),
                    sample.parent(),
                    sample.count(),
                    sample.cpuNanos(),
                    with(sample.values(), Values.of((double) sample.cpuNanos(), status, doubt)),
                    with(sample.selves(), Values.of((double) (sample.cpuNanos() - inChildren[i]), status, doubt))));
        }
        List<Counter> counters = with(capture.counters(), COUNTER);
        return new Capture(capture.label(), capture.timing(), counters, samples, capture.runs(), capture.memory());
    }

    private static <T> List<T> with(List<T> items, T last) {
        List<T> longer = new ArrayList<>(items.size() + 1);
        longer.addAll(items);
        longer.add(last);
        return longer;
    }
}
