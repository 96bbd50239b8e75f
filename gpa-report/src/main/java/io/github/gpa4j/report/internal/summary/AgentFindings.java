package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.BusyShare;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the agent added to a recording. */
public final class AgentFindings {
    static final int MAX_INTERVALS = 200;
    private static final int MAX_TRACED = 2000;

    private final Distribution calls = new Distribution();
    private final Distribution draws = new Distribution();
    private final Distribution glTime = new Distribution();
    private final BusyShare busy = new BusyShare(new Distribution());
    private final DownsampledSeries<Swap> swaps;
    private final List<CallSummary> intervals = new ArrayList<>();
    private final List<TracedCall> traced = new ArrayList<>();
    private final int maxIntervals;
    private long latestGlNanos = -1;
    private long intervalCount;
    private long tracedCount;
    private @Nullable CallSummary total;
    private @Nullable AgentStatus status;
    private @Nullable ObjectMemory lastObjects;
    private @Nullable ObjectMemory peakObjects;

    AgentFindings(SummaryLimits limits) {
        maxIntervals = limits.intervals();
        swaps = new DownsampledSeries<>(
                limits.points(),
                List.of(swap -> (double) swap.calls(), swap -> (double) -swap.calls(), swap -> (double) swap.draws()));
    }

    void add(Swap swap) {
        swaps.add(swap);
        calls.add(known(swap.calls()));
        draws.add(known(swap.draws()));
        addGlTime(swap);
        if (swap.busyNanos() >= 0 && !swap.disturbed()) {
            busy.add(swap.busyNanos(), swap.durationNanos());
        }
    }

    private void addGlTime(Swap swap) {
        if (swap.disturbed()) {
            // Counts are exact in any frame, but a time is left out wherever the frame's own is.
            glTime.add(known(swap.glNanos()), Value.Status.SUSPECT);
        } else if (swap.glNanos() >= 0) {
            latestGlNanos = swap.glNanos();
            glTime.add((double) latestGlNanos);
        } else {
            // Leaving untimed frames out would let the start of a run, which is all timed, outvote the rest.
            glTime.add(known(latestGlNanos), Value.Status.ESTIMATED);
        }
    }

    /** Returns an amount of the agent's, or NaN where it is unknown. */
    public static double known(long amount) {
        return amount < 0 ? Double.NaN : (double) amount;
    }

    void addInterval(CallSummary interval) {
        if (intervalCount++ < maxIntervals) {
            intervals.add(interval);
        }
    }

    void setTotal(CallSummary soFar) {
        total = soFar;
    }

    void setStatus(AgentStatus latest) {
        status = latest;
    }

    /** Returns what the agent last said that it was doing. */
    public Optional<AgentStatus> status() {
        return Optional.ofNullable(status);
    }

    void add(List<TracedCall> batch) {
        tracedCount += batch.size();
        traced.addAll(batch.subList(0, Math.min(batch.size(), MAX_TRACED - traced.size())));
    }

    void add(ObjectMemory objects) {
        if (lastObjects == null || objects.nanos() - lastObjects.nanos() >= 0) {
            lastObjects = objects;
        }
        if (peakObjects == null || objects.liveBytes() > peakObjects.liveBytes()) {
            peakObjects = objects;
        }
    }

    long intervalCount() {
        return intervalCount;
    }

    /** Returns the GL calls in each frame. */
    public Distribution calls() {
        return calls;
    }

    /** Returns the draws in each frame. */
    public Distribution draws() {
        return draws;
    }

    /** Returns the time inside GL in each frame. */
    public Distribution glTime() {
        return glTime;
    }

    /** Returns the share of a typical frame in which the render thread is busy, or NaN. */
    public double busyShare() {
        return busy.median();
    }

    /** Returns every swap of a short run, and each stretch's extremes of a long one. */
    public List<Swap> swaps() {
        return swaps.items();
    }

    /** Returns the name of the game's graphics API. */
    public String api() {
        return total().map(CallSummary::api).orElse("GL");
    }

    /** Returns the totals of the run. */
    public Optional<CallSummary> total() {
        return Optional.ofNullable(total);
    }

    /** Returns the totals, and then the intervals. */
    public List<CallSummary> callSummaries() {
        return Stream.concat(total().stream(), intervals.stream()).toList();
    }

    /** Returns the first traced calls. */
    public List<TracedCall> traced() {
        return Collections.unmodifiableList(traced);
    }

    /** Returns how many calls were traced in all. */
    public long tracedCount() {
        return tracedCount;
    }

    /** Returns the last look at the live objects. */
    public Optional<ObjectMemory> lastObjects() {
        return Optional.ofNullable(lastObjects);
    }

    /** Returns the look that found the most bytes, if that is more than the last found. */
    public Optional<ObjectMemory> peakObjects() {
        return Optional.ofNullable(peakObjects)
                .filter(peak -> peak.liveBytes() > lastObjects().orElseThrow().liveBytes());
    }
}
