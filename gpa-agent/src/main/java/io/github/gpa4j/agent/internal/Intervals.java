package io.github.gpa4j.agent.internal;

import java.util.Optional;
import java.util.function.Supplier;

/** Cuts a run into the stretches that are watched. Thread-safe. */
final class Intervals {
    private final Supplier<Totals> now;
    private final long createdNanos = System.nanoTime();
    private volatile boolean watching;
    private Totals atBegin = Totals.none();
    private Totals ended = Totals.none();
    private long beginNanos;
    private int number;
    private int firstInTotal = 1;

    /** What was counted in one stretch. */
    record Stretch(String label, long startNanos, Totals totals) {}

    Intervals(Supplier<Totals> now) {
        this.now = now;
    }

    boolean watching() {
        return watching;
    }

    /** Returns how many intervals have begun. */
    synchronized int number() {
        return number;
    }

    /** Begins an interval, and returns false if one is running already. */
    synchronized boolean resume() {
        if (watching) {
            return false;
        }
        begin(now.get());
        return true;
    }

    /** Ends the running interval, if there is one. */
    synchronized Optional<Stretch> pause() {
        return watching ? Optional.of(end(now.get())) : Optional.empty();
    }

    /** Ends the running interval, empties the total, and goes on watching or not as before. */
    synchronized Optional<Stretch> reset() {
        Totals moment = now.get();
        Optional<Stretch> last = watching ? Optional.of(end(moment)) : Optional.empty();
        ended = Totals.none();
        firstInTotal = number + 1;
        if (last.isPresent()) {
            begin(moment);
        }
        return last;
    }

    /** Returns the running interval so far. */
    synchronized Optional<Stretch> running() {
        return watching
                ? Optional.of(new Stretch(
                        "interval " + number + " so far", beginNanos, now.get().minus(atBegin)))
                : Optional.empty();
    }

    /** Returns all intervals since the last reset together. */
    synchronized Stretch total() {
        Totals totals = watching ? ended.plus(now.get().minus(atBegin)) : ended;
        return new Stretch(firstInTotal == 1 ? "total" : "total since the last reset", createdNanos, totals);
    }

    private void begin(Totals moment) {
        atBegin = moment;
        beginNanos = System.nanoTime();
        number++;
        watching = true;
    }

    private Stretch end(Totals moment) {
        watching = false;
        Totals totals = moment.minus(atBegin);
        ended = ended.plus(totals);
        return new Stretch("interval " + number, beginNanos, totals);
    }
}
