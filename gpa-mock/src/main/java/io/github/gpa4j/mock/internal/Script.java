package io.github.gpa4j.mock.internal;

import io.github.gpa4j.Value;
import io.github.gpa4j.spi.Query;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one sample path does when it runs. Immutable, so that a recorded span keeps the script that it ran under.
 *
 * @param nanos its own GPU time
 * @param counts its own raw counts
 * @param outcomes the values and doubts that stand in for what was counted
 */
public record Script(long nanos, List<Count> counts, List<Outcome> outcomes) {
    /** Does nothing. */
    public static final Script EMPTY = new Script(0, List.of(), List.of());

    /** Returns a copy with another time, which is then no longer missing. */
    public Script taking(long time) {
        return new Script(time, counts, outcomesBut(Query.TIME.counterName()).toList());
    }

    /** Returns a copy with another amount of a raw counter, which is then no longer missing. */
    public Script counting(String counter, double amount) {
        Stream<Count> others = counts.stream().filter(count -> !count.counter().equalsIgnoreCase(counter));
        return new Script(
                nanos,
                Stream.concat(others, Stream.of(new Count(counter, amount))).toList(),
                outcomesBut(counter).toList());
    }

    /** Returns a copy with another outcome for a counter. */
    public Script stating(Outcome outcome) {
        return new Script(
                nanos,
                counts,
                Stream.concat(outcomesBut(outcome.counter()), Stream.of(outcome))
                        .toList());
    }

    private Stream<Outcome> outcomesBut(String counter) {
        return outcomes.stream().filter(outcome -> !outcome.counter().equalsIgnoreCase(counter));
    }

    /** An amount of a raw counter. */
    public record Count(String counter, double amount) {}

    /** The value of a named counter, or a doubt about a raw one. */
    public record Outcome(String counter, boolean raw, double value, Value.Status status, String reason) {}
}
