package io.github.gpa4j.gl.internal.intel;

import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Readings;

/** The performance queries of one track. It waits only where a pass is begun that {@link SetPlan#canBegin} denies. */
final class PerfQuerySource implements SpanSource {
    private final CounterStream stream;
    private QueryRun run;

    PerfQuerySource(CounterStream stream) {
        this.stream = stream;
        run = stream.spareRun();
    }

    @Override
    public void begin(Plan plan) {
        if (stream.isUnread(run)) {
            stream.abandon(run);
            run = stream.spareRun();
        }
        run.start((SetPlan) plan);
    }

    @Override
    public void boundary() {
        run.endSpan();
    }

    @Override
    public void beginSpan(int span) {
        stream.beginSpan(run, span);
    }

    @Override
    public void end() {
        stream.end(run);
    }

    @Override
    public int pendingSpan() {
        return stream.poll(run) ? -1 : run.firstSpan();
    }

    @Override
    public void read(Readings readings) {
        run.read(readings);
    }

    @Override
    public void release(boolean contextUsable) {
        if (!contextUsable) {
            stream.forget(run);
        } else if (stream.isUnread(run)) {
            stream.abandon(run);
        }
        run = stream.spareRun();
    }
}
