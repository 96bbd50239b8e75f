package io.github.gpa4j.gl.internal.intel;

import io.github.gpa4j.gl.internal.calls.ErrorScope;
import io.github.gpa4j.gl.internal.calls.Gl;
import io.github.gpa4j.gl.internal.calls.PerfQueryCalls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The GPU's counting hardware, as all the {@code GpaContext}s on one GL context share it. It counts one set at a time,
 * and every result of that set must have been read before another begins; otherwise the new queries fail in silence.
 * Used only on the thread where the GL context is current.
 *
 * <p>The kernel lends the hardware to one program. When it refuses, Mesa 25 and 26 take file descriptor 0 for theirs,
 * and close it, which is the standard input, as soon as the set changes or the last query is deleted. So one unused
 * query is kept while we count, and after a refusal it is never deleted and no other set is begun.
 */
final class CounterStream {
    static final String REFUSED = "the driver could not start the GPU's counters, which serve one program at a time;"
            + " close the other program that reads them, such as a profiler or a GPU monitor, and start this one again";

    private static final String IN_USE = "another GpaContext was reading hardware counters on this GL context";
    private static final String GIVEN_UP = "the result did not arrive";
    private static final int GL_OUT_OF_MEMORY = 0x505;
    private static final int MAX_ABANDONED = 64;

    private static final Map<Long, CounterStream> BY_CONTEXT = new HashMap<>();

    /** The set that was last refused in this process, which a later trial must begin with; or 0. */
    private static volatile int lastRefused;

    private final Gl gl;
    private final PerfQueryCalls calls;
    private final long context;

    /** The runs that have queries with the driver, oldest first. */
    private final List<QueryRun> unread = new ArrayList<>();

    private final List<QueryRun> spare = new ArrayList<>();
    private int users;
    private int keptQuery;
    private boolean refused;

    private CounterStream(Gl gl, PerfQueryCalls calls, long context) {
        this.gl = gl;
        this.calls = calls;
        this.context = context;
    }

    static CounterStream join(Gl gl, PerfQueryCalls calls) {
        synchronized (BY_CONTEXT) {
            CounterStream stream =
                    BY_CONTEXT.computeIfAbsent(gl.contextHandle(), context -> new CounterStream(gl, calls, context));
            stream.users++;
            return stream;
        }
    }

    void leave(boolean contextUsable) {
        synchronized (BY_CONTEXT) {
            if (--users > 0) {
                return;
            }
            BY_CONTEXT.remove(context);
        }
        if (contextUsable) {
            // Waiting shows whether one of them was refused.
            while (!unread.isEmpty()) {
                fetch(unread.get(0));
            }
            letGo();
        }
    }

    /** Returns whether the hardware can be had, and leaves it free for other programs if we were not using it. */
    boolean available(List<MetricSet> sets) {
        boolean held = keptQuery != 0;
        MetricSet first =
                sets.stream().filter(set -> set.id == lastRefused).findFirst().orElse(sets.get(0));
        boolean available = held ? !refused : tryOut(first);
        if (!held && unread.isEmpty()) {
            letGo();
        }
        return available;
    }

    /** Counts nothing with a set and waits for the result, which is the only way to learn whether it can be counted. */
    boolean tryOut(MetricSet set) {
        keepQuery(set);
        // A trial would spoil the span that is being counted.
        if (!counting()) {
            QueryRun trial = new QueryRun(calls);
            trial.start(new SetPlan(this, set, List.of(), new int[0], 0));
            beginSpan(trial, 0);
            end(trial);
            fetch(trial);
        }
        return !(set.exclusive && refused);
    }

    /** Returns whether a set can begin without waiting, after fetching what has arrived of any other. */
    boolean canCount(MetricSet set) {
        boolean free = true;
        for (int i = unread.size() - 1; i >= 0; i--) {
            QueryRun run = unread.get(i);
            boolean inTheWay = clash(run.set(), set);
            // The driver spins over a result that is only just finished, so it is left until the next frame asks.
            if ((inTheWay || run.abandoned) && !(run.seenFinished && poll(run))) {
                run.seenFinished = run.finished();
                free &= !inTheWay;
            }
        }
        return free;
    }

    /** Begins a run's next span, first waiting for the results of any other set. */
    void beginSpan(QueryRun run, int span) {
        boolean known = false;
        for (int i = unread.size() - 1; i >= 0; i--) {
            QueryRun other = unread.get(i);
            known |= other.equals(run);
            if (clash(other.set(), run.set())) {
                if (other.counting()) {
                    run.skipSpan(span, IN_USE);
                    return;
                }
                fetch(other);
            }
        }
        if (refused && run.set().exclusive) {
            run.skipSpan(span, REFUSED);
            return;
        }
        if (!known) {
            unread.add(run);
        }
        if (!run.beginSpan(span)) {
            // A driver may limit the number of queries, and then raises an error that a game could take for fatal.
            try (ErrorScope errors = new ErrorScope(gl)) {
                errors.disown(GL_OUT_OF_MEMORY);
            }
        }
    }

    /** Ends a run. The frame's swap or the session's end submits it. */
    void end(QueryRun run) {
        run.endSpan();
        if (isUnread(run)) {
            run.fence();
        }
    }

    /** Fetches a run's results if they have arrived, and returns whether they have. */
    boolean poll(QueryRun run) {
        if (isUnread(run) && run.finished()) {
            if (run.fetch(false) || run.fencedTwice) {
                fetch(run);
            } else {
                // Results arrive with the end of their batch, which may lie beyond the fence but not beyond a new one.
                run.fence();
                run.fencedTwice = true;
            }
        }
        return !isUnread(run);
    }

    boolean isUnread(QueryRun run) {
        return unread.contains(run);
    }

    /** Takes over an unread run, since deleting its queries now would wait for the GPU. */
    void abandon(QueryRun run) {
        int abandoned = 0;
        for (int i = unread.size() - 1; i >= 0; i--) {
            QueryRun earlier = unread.get(i);
            if (earlier.abandoned && !poll(earlier) && ++abandoned >= MAX_ABANDONED) {
                fetch(earlier);
            }
        }
        end(run);
        run.abandoned = true;
    }

    /** Drops a run without a GL call. */
    void forget(QueryRun run) {
        unread.remove(run);
        run.forget();
    }

    QueryRun spareRun() {
        return spare.isEmpty() ? new QueryRun(calls) : spare.remove(spare.size() - 1);
    }

    /** Reads a run's results, and waits for them if it must. */
    private void fetch(QueryRun run) {
        if (!unread.remove(run)) {
            return;
        }
        if (!run.fetch(false)) {
            try (ErrorScope errors = new ErrorScope(gl)) {
                // Intel's Windows driver may not submit the work that it is asked to wait for.
                gl.flush();
                if (!run.fetch(true)) {
                    noteFailure(run);
                }
            }
        }
        if (run.abandoned) {
            spare.add(run);
        }
    }

    private void noteFailure(QueryRun run) {
        if (run.set().exclusive) {
            refused = true;
            lastRefused = run.set().id;
        }
        run.discard(run.set().exclusive ? REFUSED : GIVEN_UP);
    }

    private void keepQuery(MetricSet set) {
        if (keptQuery == 0) {
            keptQuery = calls.create(set.id);
        }
    }

    private void letGo() {
        if (keptQuery != 0 && !refused) {
            calls.delete(keptQuery);
            keptQuery = 0;
        }
    }

    private boolean counting() {
        return unread.stream().anyMatch(QueryRun::counting);
    }

    private static boolean clash(MetricSet one, MetricSet other) {
        return one.exclusive && other.exclusive && one.id != other.id;
    }
}
