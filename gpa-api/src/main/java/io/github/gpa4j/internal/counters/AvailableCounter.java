package io.github.gpa4j.internal.counters;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.evaluation.Term;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A counter that can be read on one device. */
public abstract sealed class AvailableCounter implements Counter permits DefinedCounter, EventCounter {
    private final String name;
    private final Unit unit;
    private final Term term;
    private final List<Query> queries;
    private final List<Event> events;

    AvailableCounter(String name, Unit unit, Term term) {
        this.name = name;
        this.unit = unit;
        this.term = term;
        List<Query> foundQueries = new ArrayList<>();
        Set<Event> foundEvents = new LinkedHashSet<>();
        for (RawCounter input : term.inputs()) {
            if (input instanceof Event event) {
                foundEvents.addAll(event.withWeight());
            } else {
                foundQueries.add((Query) input);
            }
        }
        queries = List.copyOf(foundQueries);
        events = List.copyOf(foundEvents);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Unit unit() {
        return unit;
    }

    @Override
    public final boolean intrusive() {
        return !events.isEmpty();
    }

    /** Returns its formula. {@link #inputs} names the term's inputs, in their order. */
    public final Term term() {
        return term;
    }

    /** Returns the portable queries that it reads. */
    public final List<Query> queries() {
        return queries;
    }

    /** Returns the hardware events that it reads, with the weights of those that are means. */
    public final List<Event> events() {
        return events;
    }

    /** Returns the other names under which its value can be asked for. */
    public abstract List<String> aliases();

    /** Returns whether reading it can break the application's own queries. */
    final boolean clashes() {
        return queries.stream().anyMatch(Query::clashes);
    }

    @Override
    public final String toString() {
        return name;
    }
}
