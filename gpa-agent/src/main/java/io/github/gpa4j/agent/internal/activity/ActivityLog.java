package io.github.gpa4j.agent.internal.activity;

import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The render thread's side of {@link ActivitySampler}: it notes calls and collections, and passes each frame in which
 * something happened through a ring. The frame path neither waits nor locks, and allocates only for a rare stack.
 */
public final class ActivityLog {
    private static final int RECENT_FRAMES = 31;

    /** Opening the clock reads a file, so frames that keep moving between threads go without it. */
    private static final int MAX_THREADS = 8;

    private final LoggedFrame[] ring = new LoggedFrame[HeapBudget.ACTIVITY_FRAMES];
    private final long[] recentNanos = new long[RECENT_FRAMES];
    private final long[] sortedNanos = new long[RECENT_FRAMES];

    private volatile TimedFunction[] functions = {};
    private volatile List<CollectorClock> collectors = List.of();
    private volatile @Nullable Thread thread;
    private volatile long frame;
    private volatile long sampledFrame = -1;
    private volatile long written;
    private volatile long read;
    private volatile long lost;

    // Only the render thread uses these.
    private LoggedFrame current = new LoggedFrame();
    private @Nullable CoreWaitClock coreWait;
    private int threads;
    private long withoutCoreBefore;
    private long drawsBefore = -1;
    private long frames;

    /** Starts with no frame. Until one has ended, the render thread is not known and nothing is noted. */
    public ActivityLog() {
        Arrays.setAll(ring, slot -> new LoggedFrame());
    }

    /** Returns the one timer of a function, for {@link #called}. */
    public synchronized TimedFunction function(ActivityKind kind, String name) {
        TimedFunction[] known = functions;
        for (TimedFunction function : known) {
            if (function.name.equals(name)) {
                return function;
            }
        }
        TimedFunction[] more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = new TimedFunction(kind, name);
        functions = more;
        return more[known.length];
    }

    /** Notes a call that has just returned on this thread. Those of other threads delay no frame, and are ignored. */
    public void called(TimedFunction function, long nanos, long bytes) {
        if (Thread.currentThread().equals(thread)) {
            function.called(nanos, bytes, current);
        }
    }

    /**
     * Ends a frame, and makes this thread the render thread.
     *
     * @param driverNanos the time in all calls of the graphics API, or -1 if unknown; likewise the draws
     * @param wanted whether to record it: it was watched, and measuring did not slow it
     */
    public void endFrame(long index, long durationNanos, long driverNanos, long draws, boolean wanted) {
        LoggedFrame slot = current;
        List<CollectorClock> clocks = collectors;
        for (int i = 0; i < clocks.size(); i++) {
            clocks.get(i).endFrame(slot, durationNanos);
        }
        for (TimedFunction function : functions) {
            function.endFrame(slot);
        }
        slot.withoutCoreNanos = Math.min(durationNanos, nanosWithoutCore());
        boolean eventful = !slot.isEmpty() || sampledFrame == index || durationNanos >= FrameActivity.MIN_DELAY_NANOS;
        if (wanted && eventful && frames > 0) {
            slot.index = index;
            slot.durationNanos = durationNanos;
            slot.usualNanos = medianOfRecent();
            slot.driverNanos = driverNanos;
            slot.drawsBefore = drawsBefore;
            publish(slot);
        }
        current.clear();
        recentNanos[(int) (frames++ % RECENT_FRAMES)] = durationNanos;
        drawsBefore = draws;
        frame = index + 1;
    }

    private long nanosWithoutCore() {
        if (!Thread.currentThread().equals(thread)) {
            thread = Thread.currentThread();
            if (coreWait != null) {
                coreWait.close();
            }
            coreWait = threads < MAX_THREADS ? new CoreWaitClock() : null;
            threads = Math.min(threads + 1, MAX_THREADS);
            withoutCoreBefore = CoreWaitClock.UNKNOWN;
        }
        long before = withoutCoreBefore;
        withoutCoreBefore = coreWait == null ? CoreWaitClock.UNKNOWN : coreWait.nanos();
        return before < 0 ? 0 : Math.max(0, withoutCoreBefore - before);
    }

    private long medianOfRecent() {
        int count = (int) Math.min(frames, RECENT_FRAMES);
        System.arraycopy(recentNanos, 0, sortedNanos, 0, count);
        Arrays.sort(sortedNanos, 0, count);
        return sortedNanos[(count - 1) / 2];
    }

    /** Trades the full slot for one that has been read, so that nothing is copied. */
    private void publish(LoggedFrame slot) {
        long next = written;
        if (next - read >= ring.length) {
            long lostBefore = lost;
            lost = lostBefore + 1;
            return;
        }
        int at = (int) (next % ring.length);
        current = ring[at];
        ring[at] = slot;
        written = next + 1;
    }

    void watch(List<CollectorClock> clocks) {
        collectors = clocks;
    }

    @Nullable
    Thread renderThread() {
        return thread;
    }

    /** Returns the number of the running frame, which will be passed on even if nothing else happens in it. */
    long markFrame() {
        long index = frame;
        sampledFrame = index;
        return index;
    }

    /** Hands over the ended frames that come before one. Only one thread at a time may call it. */
    void drain(long beforeIndex, Consumer<LoggedFrame> reader) {
        for (long next = read; next < written; next++) {
            LoggedFrame slot = ring[(int) (next % ring.length)];
            if (slot.index >= beforeIndex) {
                return;
            }
            reader.accept(slot);
            slot.clear();
            read = next + 1;
        }
    }

    long lostFrames() {
        return lost;
    }
}
