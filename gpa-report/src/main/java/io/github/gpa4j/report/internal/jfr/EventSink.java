package io.github.gpa4j.report.internal.jfr;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.report.internal.model.EntrySink;
import java.util.Optional;
import jdk.jfr.FlightRecorder;

/** Commits an event for each frame, sample and counter value. A value that is not to be trusted is never a number. */
final class EventSink implements EntrySink {
    private final boolean live;

    private EventSink(boolean live) {
        this.live = live;
    }

    static Optional<EntrySink> ifAvailable(boolean live) {
        return FlightRecorder.isAvailable() ? Optional.of(new EventSink(live)) : Optional.empty();
    }

    @Override
    public void capture(Capture capture) {
        Events.FrameEvent frame = new Events.FrameEvent();
        boolean samples = new Events.SampleEvent().isEnabled();
        boolean values = new Events.ValueEvent().isEnabled();
        if (!frame.isEnabled() && !samples && !values) {
            return;
        }
        EventClock clock = live ? EventClock.now() : EventClock.UNPLACED;
        Capture.Timing timing = capture.timing();
        if (capture.isFrame() && frame.isEnabled()) {
            double gpuNanos = capture.trustedGpuNanos();
            frame.frame = timing.index();
            frame.frameTime = timing.durationNanos();
            frame.gpuTime = Double.isNaN(gpuNanos) ? Events.NO_TIME : Math.round(gpuNanos);
            frame.doubt = timing.disturbance();
            clock.commit(frame, timing.startNanos(), timing.startNanos() + timing.durationNanos());
        }
        String[] paths = capture.paths();
        if (samples) {
            capture.runs().forEach(run -> commitRun(capture, run, paths[run.sample()], clock));
        }
        for (int sample = 0; values && sample < paths.length; sample++) {
            commitValues(capture, capture.samples().get(sample), paths[sample], clock);
        }
    }

    private static void commitRun(Capture capture, Capture.Run run, String path, EventClock clock) {
        Events.SampleEvent event = new Events.SampleEvent();
        event.frame = frameOf(capture);
        event.path = path;
        event.cpuTime = run.cpuEnd() - run.cpuStart();
        event.doubt = capture.timeDoubt(run.sample());
        event.gpuTime = run.onGpu() && event.doubt.isEmpty() ? run.gpuEnd() - run.gpuStart() : Events.NO_TIME;
        if (run.onGpu()) {
            clock.commit(event, run.gpuStart(), run.gpuEnd());
        } else {
            clock.commit(event, run.cpuStart(), run.cpuEnd());
        }
    }

    private static void commitValues(Capture capture, Capture.Sample sample, String path, EventClock clock) {
        for (int counter = 0; counter < capture.counters().size(); counter++) {
            Value value = sample.values().get(counter);
            if (Values.usable(value)) {
                Events.ValueEvent event = new Events.ValueEvent();
                event.frame = frameOf(capture);
                event.path = path;
                event.counter = capture.counters().get(counter).name();
                event.unit = Values.word(capture.counters().get(counter).unit());
                event.value = value.asDouble();
                event.status = Values.word(value.status());
                clock.commit(
                        event, capture.timing().startNanos(), capture.timing().startNanos());
            }
        }
    }

    private static long frameOf(Capture capture) {
        return capture.isFrame() ? capture.timing().index() : -1;
    }
}
