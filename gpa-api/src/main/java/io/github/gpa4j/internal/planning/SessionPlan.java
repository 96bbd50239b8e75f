package io.github.gpa4j.internal.planning;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.internal.counters.AvailableCounter;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The passes of a session, each accepted by the driver. */
final class SessionPlan {
    private final List<AvailableCounter> counters;
    private final Selections selections;
    private final Set<Query> queries = EnumSet.noneOf(Query.class);
    private final List<Planned> passes = new ArrayList<>();

    SessionPlan(List<AvailableCounter> counters, Selections selections) throws RefusedCounters {
        this.counters = counters;
        this.selections = selections;
        List<Need> needs = new ArrayList<>();
        for (int i = 0; i < counters.size(); i++) {
            queries.addAll(counters.get(i).queries());
            if (counters.get(i).intrusive()) {
                needs.add(new Need(i, counters.get(i).events()));
            }
        }
        // Hardware counters drain the pipeline, which spoils times but not counts.
        if (needs.isEmpty() || anyTime(queries)) {
            addQueryPass();
        }
        if (!needs.isEmpty()) {
            for (List<Need> pass : PassPlanner.plan(needs)) {
                addHardwarePass(pass);
            }
        }
    }

    /** Returns the passes. The first reads every query. */
    List<Planned> passes() {
        return passes;
    }

    private void addQueryPass() throws RefusedCounters {
        try {
            passes.add(new Planned(selections.of(queries, List.of()), List.copyOf(queries), List.of()));
        } catch (GpaException refusal) {
            throw new RefusedCounters(namesOf(counter -> !counter.queries().isEmpty()), refusal);
        }
    }

    /** Some drivers fail below the limits that they state, so a refused pass is halved until the culprit is alone. */
    private void addHardwarePass(List<Need> needs) throws RefusedCounters {
        List<Event> events = Need.eventsOf(needs);
        Set<Query> counted = passes.isEmpty() ? queries : Set.of();
        Set<Query> read = new HashSet<>(counted);
        if (events.stream().anyMatch(event -> event.block().wrapNanos() > 0) && selections.canTime()) {
            read.add(Query.TIME);
        }
        List<RawCounter> inputs = new ArrayList<>(counted);
        inputs.addAll(events);
        try {
            passes.add(new Planned(selections.of(read, events), inputs, needs));
        } catch (GpaException refusal) {
            if (events.equals(events.get(0).withWeight())) {
                throw new RefusedCounters(namesOf(counter -> counter.events().containsAll(events)), refusal);
            }
            List<Need> parts = needs.size() > 1 ? needs : needs.get(0).singles();
            addHardwarePass(parts.subList(0, parts.size() / 2));
            addHardwarePass(parts.subList(parts.size() / 2, parts.size()));
        }
    }

    private List<String> namesOf(Predicate<AvailableCounter> affected) {
        return counters.stream().filter(affected).map(Counter::name).toList();
    }

    private static boolean anyTime(Set<Query> queries) {
        for (Query query : queries) {
            if (query.isTime()) {
                return true;
            }
        }
        return false;
    }

    /**
     * One pass.
     *
     * @param selection what the driver reads
     * @param inputs the part of that which counters use
     * @param needs the counters that take events from it
     */
    record Planned(Selection selection, List<RawCounter> inputs, List<Need> needs) {}
}
