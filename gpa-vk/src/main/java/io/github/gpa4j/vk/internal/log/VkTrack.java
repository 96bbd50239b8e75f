package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Submissions;
import io.github.gpa4j.spi.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The submissions of one frame or pass. It has no queries of its own: a cut only counts a span, and the track remembers
 * which span each entry of each log fell in.
 */
public final class VkTrack implements Track {
    private final SubmissionQueue queue;
    private final LogReader reader;
    private final List<Execution> primaries = new ArrayList<>();
    private VkSelection selection = VkSelection.NOTHING;
    private boolean overflowed;
    private int settled;

    /** The open span, which is -1 before the first cut. */
    private int span;
    /** How many samples are open in each span. */
    private int[] depths = new int[128];
    /** In the order of replay: the span at the start of each execution, and after each of its entries. */
    private int[] spans = new int[128];

    private int spanCount;
    /** Where each primary starts in {@link #spans}. */
    private int[] starts = new int[16];

    /** Makes a track. All of a driver's tracks can share the reader. */
    public VkTrack(SubmissionQueue queue, LogReader reader) {
        this.queue = queue;
        this.reader = reader;
    }

    @Override
    public void begin(Selection next) {
        release();
        selection = (VkSelection) next;
        overflowed = false;
        span = -1;
        spanCount = 0;
    }

    @Override
    public void cut(@Nullable String path) {
        if (++span == depths.length) {
            depths = Arrays.copyOf(depths, 2 * span);
        }
        depths[span] = 0;
    }

    @Override
    public void end() {}

    @Override
    public int pendingSpan() {
        for (; settled < primaries.size() && !reader.closed(); settled++) {
            for (Execution execution = primaries.get(settled); execution != null; execution = execution.next) {
                if (!execution.settle(false)) {
                    return Math.max(0, spans[starts[settled]]);
                }
            }
        }
        return -1;
    }

    @Override
    public void read(Readings readings) {
        reader.start(readings, selection, spans, depths);
        for (int i = 0; i < primaries.size(); i++) {
            reader.read(primaries.get(i));
        }
        reader.finish(span + 1, overflowed);
        release();
    }

    @Override
    public void release() {
        for (int i = 0; i < primaries.size(); i++) {
            queue.release(primaries.get(i));
        }
        primaries.clear();
        settled = 0;
    }

    void noteDepth(int depth) {
        if (span >= 0) {
            depths[span] = depth;
        }
    }

    void overflowed() {
        overflowed = true;
    }

    void join(Execution primary, Submissions.Replay replay) {
        if (primaries.size() == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        starts[primaries.size()] = spanCount;
        primaries.add(primary);
        replay(primary, replay);
    }

    /** Replays an execution with its secondaries, and returns the last of them. */
    private Execution replay(Execution execution, Submissions.Replay replay) {
        noteSpan();
        Execution last = execution;
        for (int entry = 0; execution.known() && entry < execution.log().size(); entry++) {
            CommandLog log = execution.log();
            CommandLog.Kind kind = log.kind(entry);
            if (kind == CommandLog.Kind.EXECUTE) {
                last = replay(Objects.requireNonNull(last.next), replay);
            } else if (kind == CommandLog.Kind.BEGIN || kind == CommandLog.Kind.END) {
                long cpuNanos = execution.repeated() ? execution.primary.submittedAt : log.number(entry);
                if (kind == CommandLog.Kind.BEGIN) {
                    replay.begin((String) log.subject(entry), cpuNanos);
                } else {
                    replay.end(cpuNanos);
                }
                noteDepth(replay.depth());
            }
            noteSpan();
        }
        return last;
    }

    private void noteSpan() {
        if (spanCount == spans.length) {
            spans = Arrays.copyOf(spans, 2 * spanCount);
        }
        spans[spanCount++] = span;
    }
}
