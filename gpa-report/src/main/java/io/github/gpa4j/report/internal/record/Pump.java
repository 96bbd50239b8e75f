package io.github.gpa4j.report.internal.record;

import io.github.gpa4j.Frame;
import io.github.gpa4j.report.internal.format.Losses;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Loss;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.io.IOException;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * Carries entries from any thread to a sink on a thread of its own. Offering never waits: what finds no room is dropped
 * and counted. The thread looks for work on a timer, since waking it would cost the render thread a system call.
 */
public final class Pump {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final int MAX_QUEUED_RESULTS = 4096;
    private static final int MAX_QUEUED_CALLS = 1 << 19;
    private static final Duration MAX_DISK_WAIT = Duration.ofSeconds(10);
    private static final Duration MAX_CLOSING_TIME = Duration.ofMinutes(2);
    private static final String TOO_LARGE = "A frame was dropped, since it has more values than the recorder can hold. "
            + "Use fewer samples or counters or, without the agent, a larger heap.";

    private final EntrySink sink;
    private final Losses losses;
    private final Thread thread;
    private final int maxQueuedResults;
    private final GrowingFrameQueue ring;
    /** Taken while the ring is written. A second thread that finds it taken drops its frame and does not wait. */
    private final AtomicBoolean ringTaken = new AtomicBoolean();

    private final Queue<Entry> queue = new ConcurrentLinkedQueue<>();
    /** What has been accepted and not yet handed to the sink. */
    private final Losses waiting = new Losses();

    private final long[] reportedLosses = new long[Loss.values().length];
    private volatile boolean closing;
    private volatile boolean abandoned;

    private Pump(EntrySink sink, Losses losses, GrowingFrameQueue ring, int maxQueuedResults) {
        this.maxQueuedResults = maxQueuedResults;
        this.ring = ring;
        this.sink = sink;
        this.losses = losses;
        thread = new Thread(this::run, "gpa4j-recorder");
        thread.setDaemon(true);
    }

    /** Starts carrying entries to a sink. */
    public static Pump to(EntrySink sink, Losses losses) {
        return to(sink, losses, new GrowingFrameQueue());
    }

    static Pump to(EntrySink sink, Losses losses, GrowingFrameQueue ring) {
        return started(new Pump(sink, losses, ring, MAX_QUEUED_RESULTS));
    }

    /** Starts carrying entries to a sink, within the agent's {@link HeapBudget}. */
    public static Pump inGame(EntrySink sink, Losses losses) {
        return started(
                new Pump(sink, losses, GrowingFrameQueue.fixed(HeapBudget.QUEUE_BYTES), HeapBudget.QUEUED_ENTRIES));
    }

    private static Pump started(Pump pump) {
        pump.thread.start();
        return pump;
    }

    /** Offers a frame. Allocates only if the ring has to grow for it. */
    public void offer(Frame frame) {
        boolean accepted = false;
        if (takeRing()) {
            try {
                if (!ring.growFor(frame)) {
                    losses.add(Loss.OVERSIZED, 1);
                    losses.fail(TOO_LARGE);
                    return;
                }
                accepted = ring.tail().offer(frame);
            } catch (RuntimeException failure) {
                losses.fail("A frame could not be recorded: " + failure + ". Record it inside the call that gave it.");
            } finally {
                ringTaken.set(false);
            }
        }
        (accepted ? waiting : losses).add(Loss.FRAMES, 1);
    }

    /** Offers the fields of a {@link Swap}. Does not allocate. */
    public void offer(
            long index,
            long startNanos,
            long durationNanos,
            long calls,
            long draws,
            long glNanos,
            long busyNanos,
            boolean disturbed) {
        boolean accepted = false;
        if (takeRing()) {
            accepted = ring.tail().offer(index, startNanos, durationNanos, calls, draws, glNanos, busyNanos, disturbed);
            ringTaken.set(false);
        }
        (accepted ? waiting : losses).add(Loss.SWAPS, 1);
    }

    /** Offers anything that is not made every frame. */
    public void offer(Entry entry) {
        int limit =
                switch (entry.kind()) {
                    case CALLS -> MAX_QUEUED_CALLS;
                    case ACTIVITIES -> HeapBudget.QUEUED_ACTIVITIES;
                    default -> maxQueuedResults;
                };
        if (closing || waiting.of(entry.kind()) >= limit) {
            losses.add(entry.kind(), entry.count());
        } else {
            waiting.add(entry.kind(), entry.count());
            queue.add(entry);
        }
    }

    private boolean takeRing() {
        return !closing && ringTaken.compareAndSet(false, true);
    }

    /** Returns how many entries of a kind have been accepted and not yet handed on. */
    public long waiting(Loss kind) {
        return waiting.of(kind);
    }

    /** Returns what has been dropped. */
    public Losses losses() {
        return losses;
    }

    /** Waits a bounded time for the sink to take the rest and end, and returns whether it did. */
    public boolean close() {
        return close(MAX_DISK_WAIT);
    }

    synchronized boolean close(Duration maxDiskWait) {
        if (!closing) {
            closing = true;
            LockSupport.unpark(thread);
            boolean diskAnswered = join(maxDiskWait);
            abandoned = thread.isAlive();
            for (Loss kind : Loss.values()) {
                losses.add(kind, Math.max(0, waiting.of(kind)));
            }
            if (abandoned) {
                losses.fail("The recording was closed before all of it was written, since "
                        + (diskAnswered ? "writing it took too long." : "the disk did not answer."));
            }
        }
        return !abandoned;
    }

    /**
     * Waits for the thread, and returns false if it gave up on the disk. Only time in the disk counts toward that
     * limit: on a busy machine, encoding one large session takes longer than any disk should.
     */
    private boolean join(Duration maxDiskWait) {
        long deadline = System.nanoTime() + MAX_CLOSING_TIME.toNanos();
        long diskNanosLeft = maxDiskWait.toNanos();
        boolean interrupted = false;
        while (thread.isAlive() && diskNanosLeft > 0 && deadline - System.nanoTime() > 0) {
            long start = System.nanoTime();
            try {
                TimeUnit.NANOSECONDS.timedJoin(thread, PERIOD_NANOS);
            } catch (InterruptedException later) {
                // A game often stops by interrupting its render thread. That must not cost the end of the recording.
                interrupted = true;
            }
            diskNanosLeft -= sink.waitingForDisk() ? System.nanoTime() - start : 0;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return diskNanosLeft > 0;
    }

    private void run() {
        try {
            while (!closing) {
                drain();
                LockSupport.parkNanos(PERIOD_NANOS);
                // An interrupt would close the file, and only close() may do that.
                Thread.interrupted();
            }
            drain();
            attempt(this::reportLosses);
        } catch (OutOfMemoryError | LinkageError failure) {
            // A game's handler for uncaught failures may well exit.
            losses.fail("The recording stopped: " + failure);
        } finally {
            attempt(EntrySink::end);
        }
    }

    /** Takes only what is there at the start, so that a busy ring cannot starve the queue or put off the flush. */
    private void drain() {
        for (int left = queue.size(); left > 0 && !abandoned; left--) {
            deliver(queue.remove());
        }
        ring.drain(entry -> {
            if (!abandoned) {
                deliver(entry);
            }
            return !abandoned;
        });
        attempt(this::reportLosses);
        attempt(EntrySink::flush);
    }

    private void deliver(Entry entry) {
        if (!attempt(entry.delivery())) {
            losses.add(entry.kind(), entry.count());
        }
        waiting.add(entry.kind(), -entry.count());
    }

    private void reportLosses(EntrySink target) throws IOException {
        for (Loss kind : Loss.values()) {
            long count = losses.of(kind);
            if (count != reportedLosses[kind.ordinal()]) {
                reportedLosses[kind.ordinal()] = count;
                target.dropped(kind, count);
            }
        }
    }

    private boolean attempt(Entry.Delivery delivery) {
        try {
            delivery.to(sink);
            return true;
        } catch (IOException | RuntimeException failure) {
            losses.fail("Part of the recording was dropped: " + failure);
            return false;
        }
    }
}
