package io.github.gpa4j.internal.counters;

import io.github.gpa4j.internal.counters.Lookup.Outcome;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the names and patterns given to {@code enable} into counters, and reports all their faults together. */
public final class Choice {
    private final AvailableCounters available;
    private final boolean skipLacking;
    private final Map<String, AvailableCounter> chosen = new LinkedHashMap<>();
    private final List<String> problems = new ArrayList<>();

    private Choice(AvailableCounters available, boolean skipLacking) {
        this.available = available;
        this.skipLacking = skipLacking;
    }

    /**
     * Returns the distinct counters, in the order they were named.
     *
     * @throws IllegalArgumentException for a misspelt name and, unless they are to be skipped, for lacking counters
     */
    public static List<AvailableCounter> of(AvailableCounters available, boolean skipLacking, String... names) {
        Choice choice = new Choice(available, skipLacking);
        for (String name : names) {
            if (Objects.requireNonNull(name, "a counter's name").indexOf('*') >= 0) {
                choice.addMatches(name.strip());
            } else {
                choice.add(available.find(name));
            }
        }
        if (!choice.problems.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", choice.problems));
        }
        return new ArrayList<>(choice.chosen.values());
    }

    private void add(Lookup lookup) {
        AvailableCounter counter = lookup.counter();
        if (counter != null) {
            chosen.putIfAbsent(counter.name(), counter);
        } else if (lookup.outcome() == Outcome.MISSPELT || !skipLacking) {
            problems.add(lookup.problem());
        }
    }

    private void addMatches(String pattern) {
        List<AvailableCounter> matches = available.named().stream()
                .filter(counter -> Names.matches(pattern, counter.name()) && !counter.clashes())
                .toList();
        matches.forEach(counter -> chosen.putIfAbsent(counter.name(), counter));
        if (matches.isEmpty()) {
            add(whyNoMatch(pattern));
        }
    }

    private Lookup whyNoMatch(String pattern) {
        String start = "No counter on offer matches '" + pattern + "'";
        List<String> defined = available.definedNames();
        for (String name : defined) {
            if (Names.matches(pattern, name)) {
                Lookup first = available.find(name);
                String reason = first.counter() == null
                        ? first.problem()
                        : name + " can clash with the application's occlusion queries, so name it in full.";
                return new Lookup(null, start + ". " + reason, Outcome.LACKING);
            }
        }
        return new Lookup(null, start + Names.suggestion(pattern.replace("*", ""), defined), Outcome.MISSPELT);
    }
}
