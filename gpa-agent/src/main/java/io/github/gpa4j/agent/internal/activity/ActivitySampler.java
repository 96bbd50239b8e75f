package io.github.gpa4j.agent.internal.activity;

import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Samples the render thread's stack from a thread of its own, and records the samples with the frames of an
 * {@link ActivityLog}.
 *
 * <p>It does not use Flight Recorder, which takes hundreds of milliseconds to start, is missing from many games'
 * runtimes, and would add its events to the game's own recordings.
 */
public final class ActivitySampler implements Runnable {
    private static final long MIN_PAUSE_NANOS = 10_000_000;
    private static final long MAX_PAUSE_NANOS = 40_000_000;

    /** Taking a stack stops the JVM for a moment, so the pause is this many times as long as the last one took. */
    private static final int PAUSE_FACTOR = 100;

    private static final long BATCH_NANOS = 250_000_000;
    private static final int MAX_PLACES_IN_FRAME = 16;
    private static final int MAX_KNOWN_STACKS = 64;

    private final ActivityLog log;
    private final BooleanSupplier watching;
    private final Consumer<List<FrameActivity>> recording;
    private final Consumer<String> note;
    private final Map<Throwable, Place> knownStacks = new HashMap<>();
    private final Map<List<Object>, Activity> samples = new LinkedHashMap<>();
    private final List<FrameActivity> batch = new ArrayList<>();
    private LongUnaryOperator allocatedBytes = thread -> 0;
    private long sampledFrame = -1;
    private long batchStart = System.nanoTime();
    private int batchActivities;
    private volatile boolean stopped;

    /**
     * Sets it up. Nothing slow happens before {@link #run}.
     *
     * @param recording takes the frames in batches
     * @param note takes sentences that the user should see
     */
    public ActivitySampler(
            ActivityLog log, BooleanSupplier watching, Consumer<List<FrameActivity>> recording, Consumer<String> note) {
        this.log = log;
        this.watching = watching;
        this.recording = recording;
        this.note = note;
    }

    /** Samples until {@link #stop}. */
    @Override
    public void run() {
        openInstruments();
        long pause = MIN_PAUSE_NANOS;
        while (!stopped) {
            // A fixed pause could keep step with the frames, and always see the same part of them.
            LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(pause / 2, pause * 3 / 2));
            // A game that interrupts all threads would otherwise make this loop spin.
            Thread.interrupted();
            pause = Math.max(MIN_PAUSE_NANOS, Math.min(MAX_PAUSE_NANOS, PAUSE_FACTOR * step(pause)));
        }
    }

    /** Ends the sampling, and records the frames that have ended. */
    public synchronized void stop() {
        if (!stopped) {
            stopped = true;
            log.drain(Long.MAX_VALUE, this::take);
            flush();
            if (log.lostFrames() > 0) {
                note.accept("What happened in " + Amounts.count(log.lostFrames(), "frame")
                        + " was not recorded, since the sampler fell behind.");
            }
        }
    }

    private void openInstruments() {
        if (ModuleLayer.boot().findModule("java.management").isEmpty()) {
            note.accept("Garbage collections are not seen, since this runtime lacks the module java.management.");
            return;
        }
        log.watch(CollectorClock.ofThisJvm());
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            note.accept("Allocations are not traced to a method, since this runtime lacks the module jdk.management.");
        } else if (ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean threads
                && threads.isThreadAllocatedMemorySupported()) {
            allocatedBytes = threads::getThreadAllocatedBytes;
        }
    }

    /** Takes a sample if there is a thread to watch, and returns how long that took. */
    private long step(long pauseNanos) {
        Thread thread = log.renderThread();
        long frame = log.markFrame();
        long start = System.nanoTime();
        Activity sample =
                thread != null && thread.isAlive() && watching.getAsBoolean() ? sample(thread, pauseNanos) : null;
        long spent = System.nanoTime() - start;
        keep(frame, sample);
        return spent;
    }

    private Activity sample(Thread thread, long pauseNanos) {
        Thread.State state = thread.getState();
        if (state == Thread.State.TIMED_WAITING) {
            return StackSamples.asleep();
        }
        // Only what is allocated right around the sample can be put down to the place that it shows.
        long start = System.nanoTime();
        long before = allocatedBytes.applyAsLong(thread.getId());
        StackTraceElement[] stack = thread.getStackTrace();
        long bytes = Math.max(0, allocatedBytes.applyAsLong(thread.getId()) - before);
        double scale = (double) pauseNanos / (double) Math.max(1, System.nanoTime() - start);
        return StackSamples.of(stack, state == Thread.State.RUNNABLE, Math.round((double) bytes * scale));
    }

    private synchronized void keep(long frame, @Nullable Activity sample) {
        if (stopped) {
            return;
        }
        log.drain(frame, this::take);
        if (frame != sampledFrame) {
            samples.clear();
            sampledFrame = frame;
        }
        if (sample != null) {
            // In a very long frame, further places are counted together.
            boolean room = samples.size() < MAX_PLACES_IN_FRAME || samples.containsKey(keyOf(sample));
            Activity kept = room ? sample : new Activity(sample.kind(), "", Place.UNKNOWN, 1, 0, 0, false);
            samples.merge(keyOf(kept), kept, Activity::plus);
        }
        if (System.nanoTime() - batchStart >= BATCH_NANOS) {
            flush();
        }
    }

    private static List<Object> keyOf(Activity sample) {
        return List.of(sample.kind(), sample.place().lead());
    }

    private void take(LoggedFrame slot) {
        FrameActivity frame = slot.read(slot.index == sampledFrame ? samples.values() : List.of(), this::placeOf);
        batch.add(frame);
        batchActivities += 1 + frame.activities().size();
        if (batchActivities >= HeapBudget.QUEUED_ACTIVITIES / 4) {
            flush();
        }
    }

    private Place placeOf(Throwable stack) {
        if (knownStacks.size() == MAX_KNOWN_STACKS) {
            knownStacks.clear();
        }
        return knownStacks.computeIfAbsent(stack, taken -> Place.of(taken.getStackTrace()));
    }

    private void flush() {
        if (!batch.isEmpty()) {
            recording.accept(List.copyOf(batch));
            batch.clear();
        }
        batchActivities = 0;
        batchStart = System.nanoTime();
    }
}
