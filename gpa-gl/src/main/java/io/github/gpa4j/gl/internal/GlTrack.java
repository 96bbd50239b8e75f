package io.github.gpa4j.gl.internal;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.monitor.MonitorSelection;
import io.github.gpa4j.gl.internal.monitor.MonitorTrack;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import org.jspecify.annotations.Nullable;

/** The timestamps, queries and monitors of one run. */
final class GlTrack implements Track {
    private static final int QUERY_KINDS = Query.values().length;
    private static final String DISJOINT =
            "the driver reported that its timer was disturbed, as by a change of power state";

    private final GlDriver driver;
    private final Gl gl;
    private final ContextInfo info;
    private final Timer timer;
    private final QueryBufferGuard queryBuffer;
    private final Timestamps timestamps;
    private final @Nullable SpanQueries[] byQuery = new SpanQueries[QUERY_KINDS];
    private @Nullable MonitorTrack monitors;

    // What this run uses of the above.
    private final SpanQueries[] queries = new SpanQueries[QUERY_KINDS];
    private int[] queryInputs = new int[0];
    private @Nullable MonitorTrack runningMonitors;
    private boolean stamped;
    private int timeInput = -1;
    private int disjointCountAtBegin;
    private int boundaries;

    GlTrack(GlDriver driver, Gl gl, ContextInfo info, Timer timer) {
        this.driver = driver;
        this.gl = gl;
        this.info = info;
        this.timer = timer;
        queryBuffer = new QueryBufferGuard(gl, info);
        timestamps = new Timestamps(gl, timer.flushesTimestamps);
    }

    @Override
    public void begin(Selection selection) {
        GlSelection pass = (GlSelection) selection;
        boundaries = 0;
        stamped = pass.stamped();
        timeInput = pass.timeInput();
        timestamps.clear();
        if (timeInput >= 0) {
            disjointCountAtBegin = timer.disjointCount();
        }
        queryInputs = pass.queryInputs();
        for (int i = 0; i < queryInputs.length; i++) {
            queries[i] = spanQueries(pass.queries()[i]);
            queries[i].clear();
        }
        MonitorSelection events = pass.monitor();
        runningMonitors = null;
        if (events != null) {
            monitors = monitors == null ? driver.monitors().newTrack() : monitors;
            monitors.begin(events);
            runningMonitors = monitors;
        }
    }

    private SpanQueries spanQueries(Query query) {
        SpanQueries made = byQuery[query.ordinal()];
        if (made == null) {
            made = new SpanQueries(gl, QueryTargets.of(query), info);
            byQuery[query.ordinal()] = made;
        }
        return made;
    }

    @Override
    public void cut(@Nullable String path) {
        int span = boundaries++;
        if (runningMonitors != null) {
            runningMonitors.endSpan();
        }
        for (int i = 0; i < queryInputs.length; i++) {
            queries[i].end();
        }
        if (stamped) {
            timestamps.take();
        }
        if (path == null) {
            return;
        }
        for (int i = 0; i < queryInputs.length; i++) {
            queries[i].begin(span);
        }
        if (runningMonitors != null) {
            runningMonitors.beginSpan(span);
        }
    }

    @Override
    public void end() {
        if (runningMonitors != null) {
            runningMonitors.end();
        }
    }

    @Override
    public int pendingSpan() {
        int bound = queryBuffer.setAside();
        int pending = timestamps.pendingSpan();
        for (int i = 0; i < queryInputs.length && pending < 0; i++) {
            pending = queries[i].pendingSpan();
        }
        queryBuffer.restore(bound);
        return pending < 0 && runningMonitors != null ? runningMonitors.pendingSpan() : pending;
    }

    @Override
    public void read(Readings readings) {
        int bound = queryBuffer.setAside();
        try {
            for (int i = 0; i < queryInputs.length; i++) {
                queries[i].read(readings, queryInputs[i]);
            }
            if (timeInput >= 0) {
                readTimes(readings);
            }
        } finally {
            queryBuffer.restore(bound);
        }
        if (runningMonitors != null) {
            runningMonitors.read(readings);
        }
    }

    private void readTimes(Readings readings) {
        if (!timestamps.fetch()) {
            doubtTimes(readings, Value.Status.MISSING, SpanQueries.NOT_GIVEN);
        } else if (timer.disjointCount() != disjointCountAtBegin) {
            doubtTimes(readings, Value.Status.MISSING, DISJOINT);
        } else {
            timestamps.give(readings);
            if (timer.estimate != null) {
                doubtTimes(readings, Value.Status.ESTIMATED, timer.estimate);
            }
        }
    }

    private void doubtTimes(Readings readings, Value.Status status, String reason) {
        for (int span = 0; span < boundaries - 1; span++) {
            readings.doubt(span, timeInput, status, reason);
        }
    }

    @Override
    public void release() {
        boolean usable = driver.usable();
        if (monitors != null) {
            monitors.release(usable);
        }
        for (SpanQueries made : byQuery) {
            if (made != null) {
                made.release(usable);
            }
        }
        timestamps.release(usable);
    }
}
