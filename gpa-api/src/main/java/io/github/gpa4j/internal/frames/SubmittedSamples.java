package io.github.gpa4j.internal.frames;

import io.github.gpa4j.spi.Submissions;
import org.jspecify.annotations.Nullable;

/** Joins a back end's submitted logs to the frames. It does nothing for a back end that has none. */
final class SubmittedSamples implements Submissions.Replay {
    private final @Nullable Submissions submissions;
    private final FrameWriter writer;
    private final OpenSamples open;
    private final boolean labels;
    /** Null while the profiler is suspended, when the logs may be a session's. */
    private @Nullable Submissions expecting;

    SubmittedSamples(@Nullable Submissions submissions, FrameWriter writer, OpenSamples open, boolean labels) {
        this.submissions = submissions;
        this.writer = writer;
        this.open = open;
        this.labels = labels;
    }

    /** Says what the next frame reads, since its work can be recorded before the profiler sees a sample. */
    void expectFrame() {
        if (submissions != null) {
            submissions.expect(writer.nextPass().route().selection(), labels);
            expecting = submissions;
        }
    }

    void expectNothing() {
        if (expecting != null) {
            expecting.expectNothing();
            expecting = null;
        }
    }

    /** Adds what has been submitted to the innermost open sample. */
    void join() {
        if (expecting != null) {
            writer.join(expecting, this);
        }
    }

    @Override
    public void begin(String name, long cpuNanos) {
        writer.recordedAt(cpuNanos);
        open.begin(name, false);
    }

    @Override
    public void end(long cpuNanos) {
        writer.recordedAt(cpuNanos);
        open.endInnermost();
    }

    @Override
    public int depth() {
        return open.depth();
    }
}
