package io.github.gpa4j.agent.internal.link;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.state.ContextState;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread that calls GL. Each has its own counts, so the hot path needs neither a lock nor an atomic. */
public final class Caller {
    /** Games use far fewer functions. Any later one is always timed. */
    static final int ESTIMATED_SLOTS = 512;

    private static final List<Caller> LIVING = new ArrayList<>();
    private static final CallCounts OF_ENDED_THREADS = new CallCounts();
    private static final ThreadLocal<Caller> OF_THREAD = ThreadLocal.withInitial(Caller::register);

    /** Spares the render thread the thread-local look-up. Not volatile: a stale value only costs that look-up. */
    private static Caller favourite = OF_THREAD.get();

    final Call call = new Call(this);

    /** Whether the agent itself is calling. */
    boolean own;

    /** For each function that is not to be timed now, the nanoseconds to count for a call; otherwise 0. */
    final int[] estimates = new int[ESTIMATED_SLOTS];

    /** What to take off each timed call for the reading of the clock. */
    long clockNanos;

    private final Thread thread = Thread.currentThread();
    private final CallCounts counts = new CallCounts();
    private final long[] calls = counts.calls;
    private final long[] nanos = counts.nanos;
    private final ContextState unseen = new ContextState(thread);
    private ContextState context = unseen;
    private ContextState lastContext = unseen;
    private @Nullable GlApi api;
    private long insideNanos;
    private long lastEnd;
    private long lastNanos;

    private Caller() {}

    public static Caller current() {
        Caller likely = favourite;
        return likely.thread == Thread.currentThread() ? likely : OF_THREAD.get();
    }

    /** Returns the counts of all threads, those that have ended included. */
    public static CallCounts sumOfAll() {
        CallCounts sum = new CallCounts();
        synchronized (LIVING) {
            retireEnded();
            sum.add(OF_ENDED_THREADS, 1);
            LIVING.forEach(caller -> sum.add(caller.counts, 1));
        }
        return sum;
    }

    private static Caller register() {
        Caller caller = new Caller();
        synchronized (LIVING) {
            retireEnded();
            LIVING.add(caller);
        }
        return caller;
    }

    private static void retireEnded() {
        for (Iterator<Caller> callers = LIVING.iterator(); callers.hasNext(); ) {
            Caller caller = callers.next();
            if (!caller.thread.isAlive()) {
                OF_ENDED_THREADS.add(caller.counts, 1);
                callers.remove();
            }
        }
    }

    /** Gives the fast path to a thread that has shown that it renders. */
    public static void favour(Caller caller) {
        if (!caller.equals(favourite)) {
            favourite = caller;
        }
    }

    public Thread thread() {
        return thread;
    }

    public CallCounts counts() {
        return counts;
    }

    /** Returns the current context, or a stand-in if none was seen being made current. */
    public ContextState context() {
        return context;
    }

    /** Sets the current context; null for none. */
    public void context(@Nullable ContextState current) {
        context = current == null ? unseen : current;
        lastContext = current == null ? lastContext : current;
    }

    /** Returns the current context, or the one that this thread has released and may still swap for. */
    public ContextState lastContext() {
        return lastContext.destroyed ? context : lastContext;
    }

    /** Returns the stand-in for a context that was made current by other means than LWJGL. */
    public ContextState unseenContext() {
        return unseen;
    }

    /** Returns whether LWJGL has GL functions for this thread. Without them a GL call aborts the JVM. */
    public boolean capable() {
        return api != null;
    }

    /** Returns the binding through which this thread calls GL, or null if it is not {@link #capable}. */
    public @Nullable GlApi api() {
        return api;
    }

    public void api(@Nullable GlApi binding) {
        api = binding;
    }

    /** Returns the time in all timed calls so far. */
    public long insideNanos() {
        return insideNanos;
    }

    /** Returns when the latest timed call ended. */
    public long lastEnd() {
        return lastEnd;
    }

    /** Returns how long the latest call took, or its estimate if it went untimed. */
    public long lastNanos() {
        return lastNanos;
    }

    /** Does work of the agent's whose GL calls must not be counted. */
    public void unwatched(Runnable work) {
        boolean was = own;
        own = true;
        try {
            work.run();
        } finally {
            own = was;
        }
    }

    void count(int slot) {
        calls[slot]++;
    }

    /** Counts a call with its estimated time, or returns false if it is to be timed. */
    boolean countUntimed(int slot) {
        int estimate = estimates[slot];
        if (estimate == 0) {
            return false;
        }
        calls[slot]++;
        nanos[slot] += estimate;
        lastNanos = estimate;
        return true;
    }

    /** Reads a clock that stands still during timed calls, so one made from a callback is not in its caller's time. */
    long startClock() {
        return System.nanoTime() - insideNanos;
    }

    void stopClock(int slot, long start) {
        long now = System.nanoTime();
        long spent = Math.max(0, now - insideNanos - start - clockNanos);
        insideNanos += spent;
        calls[slot]++;
        nanos[slot] += spent;
        lastEnd = now;
        lastNanos = spent;
    }
}
