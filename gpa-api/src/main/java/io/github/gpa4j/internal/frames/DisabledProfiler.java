package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Sample;
import io.github.gpa4j.internal.shared.capture.CounterIndex;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The profiler that does nothing. */
public final class DisabledProfiler implements FrameProfiler, Sample {
    /** The one instance. */
    public static final DisabledProfiler INSTANCE = new DisabledProfiler();

    private DisabledProfiler() {}

    @Override
    public Sample beginSample(String name) {
        return this;
    }

    @Override
    public void endSample() {}

    @Override
    public void endFrame() {}

    @Override
    public int poll(Consumer<? super Frame> consumer) {
        return 0;
    }

    @Override
    public int await(Duration timeout, Consumer<? super Frame> consumer) {
        return 0;
    }

    @Override
    public long droppedFrames() {
        return 0;
    }

    @Override
    public void pause() {}

    @Override
    public void resume() {}

    @Override
    public boolean paused() {
        return false;
    }

    @Override
    public FrameStatistics statistics() {
        return new History(new CounterIndex(List.of()), 1).statistics();
    }

    @Override
    public void close() {}
}
