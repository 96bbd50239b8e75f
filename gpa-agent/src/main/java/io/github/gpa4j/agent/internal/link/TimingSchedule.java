package io.github.gpa4j.agent.internal.link;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Decides in which frames the render thread's cheap calls are timed, since two clock reads cost more than most GL calls
 * do. In the other frames each such call is counted with the time that its function lately took. Only the render thread
 * may end frames, which does not allocate.
 */
public final class TimingSchedule {
    /** A short run is timed throughout, and a long one has its estimates from code that has warmed up. */
    static final int FIRST_TIMED_FRAMES = 100;

    /** The share of the time that the clock reads around cheap calls may take. */
    private static final double CLOCK_SHARE = 0.01;

    /** The least share of the frames that is timed, whatever it costs. */
    private static final double MIN_TIMED_SHARE = 1.0 / 64;

    /** A function is cheap if a frame calls it so often, and a call takes less than so long. */
    private static final int MIN_CALLS = 16;

    private static final int MAX_NANOS = 5000;

    /** Chance rather than a fixed step, which could keep pace with work that a game does every so many frames. */
    private final SplittableRandom random = new SplittableRandom(0);

    private volatile Candidate[] candidates = {};
    private @Nullable Caller caller;
    private long frames;
    private long clockNanos = Long.MAX_VALUE;
    private long cheapCalls;
    private boolean timed = true;
    private boolean nextTimed = true;

    /** A function that need not be timed in every frame. */
    private static final class Candidate {
        final int slot;
        volatile boolean estimated;
        long callsBefore;
        long nanosBefore;
        boolean cheap;

        // The mean of a call in the last three timed frames that had the function.
        long latest = MAX_NANOS;
        long second = MAX_NANOS;
        long third = MAX_NANOS;

        Candidate(int slot) {
            this.slot = slot;
        }

        /** Takes the figures of a timed frame, and returns its calls if the function is cheap. */
        long learn(CallCounts counts) {
            long calls = counts.calls(slot) - callsBefore;
            if (calls > 0) {
                third = second;
                second = latest;
                latest = Math.max(1, (counts.nanos(slot) - nanosBefore) / calls);
            }
            cheap = calls >= MIN_CALLS && typicalNanos() < MAX_NANOS;
            return cheap ? calls : 0;
        }

        /** The median, so that a frame in which the thread lost its core does not stand for many others. */
        long typicalNanos() {
            return Math.max(Math.min(latest, second), Math.min(Math.max(latest, second), third));
        }
    }

    /** Lets a probe that counts and times its calls leave them untimed in some frames. */
    public synchronized void include(Probe probe) {
        int slot = probe.slot();
        if (slot >= Caller.ESTIMATED_SLOTS) {
            return;
        }
        probe.allowEstimates();
        Candidate[] known = candidates;
        if (Arrays.stream(known).noneMatch(candidate -> candidate.slot == slot)) {
            Candidate[] more = Arrays.copyOf(known, known.length + 1);
            more[known.length] = new Candidate(slot);
            candidates = more;
        }
    }

    /** Returns whether any call of a function may have gone untimed so far. */
    public boolean isEstimated(int slot) {
        return Arrays.stream(candidates).anyMatch(candidate -> candidate.slot == slot && candidate.estimated);
    }

    /** Returns whether every call of the frame in progress is timed. */
    public boolean timesAll() {
        return timed;
    }

    /** Returns whether the frame after it has been picked to have all its calls timed. */
    public boolean timesNext() {
        return nextTimed;
    }

    /** Ends a frame that took so long on the render thread, and decides about the next. */
    public void endFrame(Caller renderer, long frameNanos) {
        Candidate[] functions = candidates;
        if (!renderer.equals(caller)) {
            follow(renderer);
        } else if (timed) {
            cheapCalls = 0;
            for (Candidate function : functions) {
                cheapCalls += function.learn(renderer.counts());
            }
        }
        long start = System.nanoTime();
        clockNanos = Math.max(1, Math.min(clockNanos, System.nanoTime() - start));
        double affordable = CLOCK_SHARE * (double) frameNanos / (2.0 * (double) clockNanos * (double) cheapCalls);
        boolean sparing = ++frames >= FIRST_TIMED_FRAMES && affordable < 1;
        timed = !sparing || nextTimed;
        nextTimed = !sparing || random.nextDouble() < Math.max(MIN_TIMED_SHARE, affordable);
        // Most calls then read no clock, so the time of those that do must not include one.
        renderer.clockNanos = sparing ? clockNanos : 0;
        for (Candidate function : functions) {
            boolean estimate = !timed && function.cheap;
            renderer.estimates[function.slot] = estimate ? (int) function.typicalNanos() : 0;
            if (estimate && !function.estimated) {
                function.estimated = true;
            }
            function.callsBefore = renderer.counts().calls(function.slot);
            function.nanosBefore = renderer.counts().nanos(function.slot);
        }
    }

    private void follow(Caller renderer) {
        if (caller != null) {
            // That thread may see this late, and then estimates a few more calls.
            Arrays.fill(caller.estimates, 0);
        }
        caller = renderer;
        cheapCalls = 0;
    }
}
