package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Frame;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Submissions;
import io.github.gpa4j.spi.Track;
import java.util.Arrays;

/**
 * Cuts one pass or frame into spans on a track, and remembers whose each span is. An interval is one run of a sample:
 * it has a boundary at each end, and the span after its end is its parent's again.
 */
public final class SpanLog {
    private final Driver driver;
    private final Track track;
    private final SampleTable samples;

    private int[] spanSamples = new int[128];
    private long[] cpuNanos = new long[128];
    private int boundaries;

    private int[] begins = new int[64];
    private int[] ends = new int[64];
    private int[] enclosing = new int[64];
    private int intervals;
    private int open = SampleTable.NONE;
    private long recordedAt = Frame.NO_TIME;

    /** Makes a log with a new track. */
    public SpanLog(Driver driver, SampleTable samples) {
        this.driver = driver;
        this.samples = samples;
        track = driver.newTrack();
    }

    /** Starts a run, forgetting the last. */
    public void start(Selection selection) {
        boundaries = 0;
        intervals = 0;
        open = SampleTable.NONE;
        track.begin(selection);
    }

    /** Begins a sample, which must be a child of the innermost open one. */
    public void begin(PathNode node) {
        if (intervals == begins.length) {
            grow();
        }
        track.cut(node.path());
        begins[intervals] = boundaries;
        enclosing[intervals] = open;
        open = intervals++;
        spanSamples[boundaries] = samples.number(node);
        // The clock is read on the sample's side of the cut, so that its CPU time leaves out the driver's work for us.
        cpuNanos[boundaries++] = now();
    }

    /** Ends the innermost open sample. */
    public void end() {
        long now = now();
        int outer = enclosing[open];
        int parent = outer == SampleTable.NONE ? SampleTable.NONE : sampleOf(outer);
        track.cut(parent == SampleTable.NONE ? null : samples.node(parent).path());
        ends[open] = boundaries;
        open = outer;
        spanSamples[boundaries] = parent;
        cpuNanos[boundaries++] = now;
    }

    /** Adds the logs that have been submitted. The replay calls {@link #recordedAt} before each boundary. */
    public void join(Submissions submissions, Submissions.Replay replay) {
        try {
            submissions.join(track, replay);
        } finally {
            recordedAt = Frame.NO_TIME;
        }
    }

    /** Sets the CPU's clock for the next boundary of a log that is joining. */
    public void recordedAt(long nanos) {
        recordedAt = nanos;
    }

    /** Ends whatever samples are open, and the run. */
    public void finish() {
        while (open != SampleTable.NONE) {
            end();
        }
        track.end();
    }

    /** Frees the track. A failure is logged, since whoever is cleaning up can do nothing about it. */
    public void release() {
        try {
            track.release();
        } catch (RuntimeException | LinkageError failure) {
            Log.debug("The driver failed to free its query objects.", failure);
        }
    }

    /** Returns the track. */
    public Track track() {
        return track;
    }

    /** Returns the numbering of the samples. */
    public SampleTable samples() {
        return samples;
    }

    /** Returns how many times any sample has been begun. */
    public int intervalCount() {
        return intervals;
    }

    /** Returns the sample that an interval is a run of. */
    public int sampleOf(int interval) {
        return spanSamples[begins[interval]];
    }

    /** Returns the boundary at which an interval began. */
    public int beginOf(int interval) {
        return begins[interval];
    }

    /** Returns the boundary at which an interval ended. */
    public int endOf(int interval) {
        return ends[interval];
    }

    /** Returns the CPU's clock at a boundary. */
    public long cpuNanos(int boundary) {
        return cpuNanos[boundary];
    }

    /** Returns the CPU's time between an interval's ends. */
    public long cpuDuration(int interval) {
        return cpuNanos[ends[interval]] - cpuNanos[begins[interval]];
    }

    /** Returns the path of the sample that a span belongs to or, outside all, of the one that had just ended. */
    public String pathNear(int span) {
        for (int at = Math.min(span, boundaries - 1); at >= 0; at--) {
            if (spanSamples[at] != SampleTable.NONE) {
                return samples.node(spanSamples[at]).path();
            }
        }
        return "";
    }

    int boundaryCount() {
        return boundaries;
    }

    /** Returns the sample that a span belongs to, or {@link SampleTable#NONE}. */
    int owner(int span) {
        return span >= 0 && span < boundaries ? spanSamples[span] : SampleTable.NONE;
    }

    private long now() {
        return recordedAt == Frame.NO_TIME ? driver.cpuNanos() : recordedAt;
    }

    private void grow() {
        int capacity = 2 * begins.length;
        begins = Arrays.copyOf(begins, capacity);
        ends = Arrays.copyOf(ends, capacity);
        enclosing = Arrays.copyOf(enclosing, capacity);
        spanSamples = Arrays.copyOf(spanSamples, 2 * capacity);
        cpuNanos = Arrays.copyOf(cpuNanos, 2 * capacity);
    }
}
