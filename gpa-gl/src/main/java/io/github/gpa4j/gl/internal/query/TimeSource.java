package io.github.gpa4j.gl.internal.query;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Readings;
import java.util.BitSet;

/** The times of a run, from timestamps or from elapsed-time queries, marked wherever the timer is not to be trusted. */
final class TimeSource implements SpanSource {
    private static final String DISJOINT =
            "the driver reported that its timer was disturbed, as by a change of power state";
    private static final String MULTIVIEW =
            "a multiview framebuffer was bound, under which this driver's timers are undefined;"
                    + " begin and end the sample with another one bound";

    private final Timer timer;
    private final SpanSource times;
    private final BitSet multiviewBoundaries = new BitSet();
    private int input;
    private int boundaries;
    private int disjointCountAtBegin;

    TimeSource(Timer timer, SpanSource times) {
        this.timer = timer;
        this.times = times;
    }

    @Override
    public void begin(Plan plan) {
        input = ((QueryPlan) plan).input();
        boundaries = 0;
        multiviewBoundaries.clear();
        disjointCountAtBegin = timer.disjointCount();
        times.begin(plan);
    }

    @Override
    public void boundary() {
        if (timer.undefinedNow()) {
            multiviewBoundaries.set(boundaries);
        }
        boundaries++;
        times.boundary();
    }

    @Override
    public void beginSpan(int span) {
        times.beginSpan(span);
    }

    @Override
    public int pendingSpan() {
        return times.pendingSpan();
    }

    @Override
    public void read(Readings readings) {
        boolean disturbed = timer.disjointCount() != disjointCountAtBegin;
        if (!disturbed) {
            times.read(readings);
        }
        boolean doubtful = disturbed || !multiviewBoundaries.isEmpty() || timer.estimate != null;
        for (int span = 0; doubtful && span < boundaries - 1; span++) {
            if (disturbed) {
                readings.doubt(span, input, Value.Status.MISSING, DISJOINT);
            } else if (multiviewBoundaries.get(span) || multiviewBoundaries.get(span + 1)) {
                readings.doubt(span, input, Value.Status.SUSPECT, MULTIVIEW);
            } else if (timer.estimate != null) {
                readings.doubt(span, input, Value.Status.ESTIMATED, timer.estimate);
            }
        }
    }

    @Override
    public void release(boolean contextUsable) {
        times.release(contextUsable);
    }
}
