package io.github.gpa4j.gl.internal;

import io.github.gpa4j.gl.internal.query.QueryBufferGuard;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the sources of one pass side by side. Their spans nest: the first to begin is the last to end. */
final class GlTrack implements Track {
    private final GlDriver driver;
    private final QueryBufferGuard queryBuffer;
    private final Map<Object, SpanSource> sourcesByKey = new HashMap<>();
    private SpanSource[] running = {};
    private int runningCount;
    private int boundaries;

    GlTrack(GlDriver driver, QueryBufferGuard queryBuffer) {
        this.driver = driver;
        this.queryBuffer = queryBuffer;
    }

    @Override
    public void begin(Selection selection) {
        List<SpanSource.Plan> plans = ((GlSelection) selection).plans();
        boundaries = 0;
        runningCount = 0;
        if (plans.size() > running.length) {
            running = new SpanSource[plans.size()];
        }
        // An iterator would be an allocation on the frame path.
        for (int i = 0; i < plans.size(); i++) {
            SpanSource source = sourceFor(plans.get(i));
            source.begin(plans.get(i));
            running[runningCount++] = source;
        }
    }

    private SpanSource sourceFor(SpanSource.Plan plan) {
        SpanSource source = sourcesByKey.get(plan.key());
        if (source == null) {
            source = plan.newSource();
            sourcesByKey.put(plan.key(), source);
        }
        return source;
    }

    @Override
    public void cut(@Nullable String path) {
        int span = boundaries++;
        for (int i = runningCount - 1; i >= 0; i--) {
            running[i].boundary();
        }
        for (int i = 0; path != null && i < runningCount; i++) {
            running[i].beginSpan(span);
        }
    }

    @Override
    public void end() {
        for (int i = 0; i < runningCount; i++) {
            running[i].end();
        }
    }

    @Override
    public int pendingSpan() {
        int bound = queryBuffer.setAside();
        int pending = -1;
        for (int i = 0; i < runningCount && pending < 0; i++) {
            pending = running[i].pendingSpan();
        }
        queryBuffer.restore(bound);
        return pending;
    }

    @Override
    public void read(Readings readings) {
        int bound = queryBuffer.setAside();
        try {
            for (int i = 0; i < runningCount; i++) {
                running[i].read(readings);
            }
        } finally {
            queryBuffer.restore(bound);
        }
    }

    @Override
    public void release() {
        boolean usable = driver.usable();
        for (SpanSource source : sourcesByKey.values()) {
            source.release(usable);
        }
    }
}
