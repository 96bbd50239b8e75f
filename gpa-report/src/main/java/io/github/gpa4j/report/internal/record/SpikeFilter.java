package io.github.gpa4j.report.internal.record;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Loss;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Holds back the latest frames, and passes them on only when one takes longer than a threshold. */
final class SpikeFilter implements EntrySink {
    /** About 100 MiB. With more in the history than that, its oldest frames are forgotten early. */
    private static final long MAX_WEIGHT = 1_500_000;

    private static final int MAX_FRAMES = 100_000;

    private final EntrySink target;
    private final long thresholdNanos;
    private final long historyNanos;
    private final Deque<Capture> history = new ArrayDeque<>();
    private long weight;

    SpikeFilter(EntrySink target, long thresholdNanos, long historyNanos) {
        this.target = target;
        this.thresholdNanos = thresholdNanos;
        this.historyNanos = historyNanos;
    }

    @Override
    public void capture(Capture capture) throws IOException {
        if (!capture.isFrame()) {
            target.capture(capture);
            return;
        }
        Capture.Timing timing = capture.timing();
        while (!history.isEmpty() && (full() || timing.startNanos() - oldestStart() > historyNanos)) {
            weight -= history.removeFirst().weight();
        }
        history.addLast(capture);
        weight += capture.weight();
        if (timing.durationNanos() > thresholdNanos || timing.gpuNanos() > (double) thresholdNanos) {
            weight = 0;
            while (!history.isEmpty()) {
                target.capture(history.removeFirst());
            }
        }
    }

    private boolean full() {
        return weight > MAX_WEIGHT || history.size() >= MAX_FRAMES;
    }

    private long oldestStart() {
        return history.getFirst().timing().startNanos();
    }

    @Override
    public void platform(Platform platform) throws IOException {
        target.platform(platform);
    }

    @Override
    public void dropped(Loss kind, long count) throws IOException {
        target.dropped(kind, count);
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public boolean waitingForDisk() {
        return target.waitingForDisk();
    }

    @Override
    public void end() throws IOException {
        target.end();
    }
}
