package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Submissions;
import io.github.gpa4j.spi.Track;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Where the threads that record and submit meet the context's thread. */
public final class SubmissionQueue implements Submissions {
    private static final int CAPACITY = 8192;

    private final BoundedQueue<Execution> submitted = new BoundedQueue<>(CAPACITY);
    private final BoundedQueue<Execution> spare = new BoundedQueue<>(CAPACITY);
    private final AtomicBoolean overflowed = new AtomicBoolean();
    private volatile @Nullable VkSelection expected;
    private volatile VkSelection standing = VkSelection.NOTHING;
    private volatile boolean labels;
    private volatile boolean sawRepeat;

    /** Sets what a buffer that can be submitted later takes if it is recorded while nothing is measured. */
    public void standBy(@Nullable VkSelection selection) {
        standing = selection == null ? VkSelection.NOTHING : selection;
    }

    @Override
    public void expect(Selection selection, boolean asLabels) {
        if (expected == null) {
            // A thread may have added to the queue just as the last run ended.
            drop();
        }
        labels = asLabels;
        expected = (VkSelection) selection;
    }

    @Override
    public void expectNothing() {
        expected = null;
        labels = false;
        drop();
    }

    @Override
    public void join(Track track, Replay replay) {
        VkTrack joined = (VkTrack) track;
        joined.noteDepth(replay.depth());
        // The bound holds even while other threads go on submitting.
        for (int left = CAPACITY; left > 0; left--) {
            Execution primary = submitted.poll();
            if (primary == null) {
                break;
            }
            joined.join(primary, replay);
        }
        if (overflowed.get() && overflowed.getAndSet(false)) {
            joined.overflowed();
        }
    }

    @Override
    public void drop() {
        for (Execution primary = submitted.poll(); primary != null; primary = submitted.poll()) {
            release(primary);
        }
        overflowed.set(false);
    }

    /** Returns what a recording that begins now should take. */
    VkSelection selectionFor(boolean submittedOnce) {
        VkSelection selection = expected;
        return selection != null ? selection : submittedOnce ? VkSelection.NOTHING : standing;
    }

    boolean labels() {
        return labels;
    }

    /** Returns whether the application has ever submitted one recording twice. */
    boolean sawRepeat() {
        return sawRepeat;
    }

    /** Readies a primary buffer's log, if it has one, for a submission, and queues that for the current run. */
    void submit(@Nullable CommandLog log) {
        if (log != null && log.submitted() && !sawRepeat) {
            sawRepeat = true;
        }
        Execution primary = expected == null ? null : newExecution(null);
        if (log != null) {
            submit(log, primary);
        } else if (primary != null) {
            primary.startUnknown();
        }
        if (primary != null) {
            primary.submittedAt = System.nanoTime();
            if (!submitted.offer(primary)) {
                overflowed.set(true);
                release(primary);
            }
        }
    }

    /** Lets go of a submission. The secondaries go first, since they look to the primary until then. */
    void release(Execution primary) {
        Execution secondary = primary.next;
        while (secondary != null) {
            Execution following = secondary.next;
            secondary.release();
            spare.offer(secondary);
            secondary = following;
        }
        primary.release();
        spare.offer(primary);
    }

    /** Submits a log and its secondaries, and returns the last of their executions. */
    private @Nullable Execution submit(CommandLog log, @Nullable Execution execution) {
        log.submit(execution);
        Execution last = execution;
        List<CommandLog> secondaries = log.secondaries();
        for (int i = 0; i < secondaries.size(); i++) {
            last = submit(secondaries.get(i), last == null ? null : newExecution(last));
        }
        return last;
    }

    private Execution newExecution(@Nullable Execution previous) {
        Execution reused = spare.poll();
        Execution execution = reused == null ? new Execution() : reused;
        execution.next = null;
        execution.primary = previous == null ? execution : previous.primary;
        if (previous != null) {
            previous.next = execution;
        }
        return execution;
    }
}
