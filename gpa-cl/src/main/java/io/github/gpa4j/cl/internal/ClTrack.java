package io.github.gpa4j.cl.internal;

import io.github.gpa4j.Value;
import io.github.gpa4j.cl.internal.amd.CounterSpans;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One run of spans on a queue: its markers, the application's events and its hardware counters. */
final class ClTrack implements Track {
    private static final int OUTSIDE = -1;

    /** Markers and kernels may be stamped at different points of a runtime, so small excesses mean nothing. */
    private static final double EXCESS_FACTOR = 1.05;

    private static final long EXCESS_NANOS = 20_000;

    private final CommandQueue queue;
    private final ClDriver driver;
    private final DeviceClock clock;
    private final Markers markers;
    private final Commands commands;
    private final CounterSpans counters;

    @SuppressWarnings("NullAway.Init") // Set by begin.
    private ClSelection selection;

    private int[] pathLengths = new int[16];
    private int boundaries;
    private boolean open;
    private long beganNanos;

    ClTrack(CommandQueue queue, ClDriver driver, DeviceClock clock) {
        this.clock = clock;
        this.queue = queue;
        this.driver = driver;
        markers = new Markers(queue);
        commands = new Commands(queue);
        counters = new CounterSpans(queue);
    }

    @Override
    public void begin(Selection next) {
        release();
        selection = (ClSelection) next;
        counters.use(selection.counters());
        beganNanos = queue.cl().cpuNanos();
    }

    @Override
    public void cut(@Nullable String path) {
        closeSpan();
        if (selection.timed()) {
            markers.enqueue();
        }
        if (boundaries == pathLengths.length) {
            pathLengths = Arrays.copyOf(pathLengths, 2 * boundaries);
        }
        pathLengths[boundaries++] = path == null ? OUTSIDE : path.length();
        if (path != null) {
            open = true;
            driver.spanOpened(this);
            counters.begin(boundaries - 1);
        }
    }

    void addEvent(long event) {
        commands.add(event, boundaries - 1);
    }

    /** Asking for a command's status submits nothing, so without a flush the last marker might never run. */
    @Override
    public void end() {
        if (boundaries > 0) {
            queue.flush();
        }
    }

    @Override
    public int pendingSpan() {
        int span = markers.pendingSpan();
        span = span < 0 ? commands.pendingSpan() : span;
        return span < 0 ? counters.pendingSpan() : span;
    }

    @Override
    public void read(Readings readings) {
        boolean stamped = selection.timed() && markers.read(readings);
        for (int span = 0; span < boundaries; span++) {
            if (pathLengths[span] != OUTSIDE) {
                commands.read(span, isWholeSample(span), selection, readings);
                if (selection.timed()) {
                    readTime(span, stamped, readings);
                }
            }
        }
        counters.read(readings);
        checkClock(stamped ? markers.firstTime() : commands.lastEnd(), readings);
        release();
    }

    @Override
    public void release() {
        closeSpan();
        markers.clear();
        commands.clear();
        counters.clear();
        boundaries = 0;
    }

    private void checkClock(long end, Readings readings) {
        clock.observe(end, beganNanos, queue.cl().cpuNanos());
        for (int span = 0; clock.wrong() && span < boundaries - 1; span++) {
            doubtClock(span, selection.time(), readings);
            doubtClock(span, selection.queuedTime(), readings);
            doubtClock(span, selection.startDelay(), readings);
        }
    }

    private static void doubtClock(int span, int input, Readings readings) {
        if (input >= 0) {
            readings.doubt(
                    span,
                    input,
                    Value.Status.SUSPECT,
                    "the device's clock does not keep pace with the CPU's, so its times are not in nanoseconds");
        }
    }

    private void closeSpan() {
        if (open) {
            open = false;
            driver.spanClosed();
            counters.end();
        }
    }

    /** A path is longer than its parent's, so a span with shorter ones on both sides is a sample with no children. */
    private boolean isWholeSample(int span) {
        return (span == 0 || pathLengths[span - 1] < pathLengths[span]) && pathLengths[span + 1] < pathLengths[span];
    }

    private void readTime(int span, boolean stamped, Readings readings) {
        String fault = markers.fault(span);
        if (fault != null) {
            readings.doubt(span, selection.time(), Value.Status.MISSING, fault);
        } else if (markers.timed(span)) {
            if (!stamped) {
                readings.duration(span, markers.duration(span));
            }
            if (commands.runNanos() > markers.duration(span) * EXCESS_FACTOR + EXCESS_NANOS) {
                readings.doubt(
                        span,
                        selection.time(),
                        Value.Status.SUSPECT,
                        "the events added to it ran for longer than the time between its markers");
            }
        } else {
            commands.giveAsTime(span, selection, readings);
        }
    }
}
