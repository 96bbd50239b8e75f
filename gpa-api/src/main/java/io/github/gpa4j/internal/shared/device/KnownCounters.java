package io.github.gpa4j.internal.shared.device;

import io.github.gpa4j.internal.counters.AvailableCounters;
import io.github.gpa4j.internal.counters.Lookup;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.NameResolver;
import io.github.gpa4j.internal.definitions.Prose;
import io.github.gpa4j.internal.definitions.Referent;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Query;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The counters that the definitions know, whether or not a device has them. Names match in any letter case. */
public final class KnownCounters {
    private final Definitions definitions;

    private KnownCounters(Definitions definitions) {
        this.definitions = definitions;
    }

    /**
     * Reads and checks a user's files, and lays them over the shipped ones.
     *
     * @throws IllegalArgumentException with a line for each error in the files
     */
    public static KnownCounters load(List<Path> userFiles) {
        return new KnownCounters(Definitions.load(userFiles));
    }

    /** Reads the shipped rules over counters. */
    public static List<CounterRule> shippedRules() {
        return Definitions.shippedRules();
    }

    /** Returns the rules in the user's files. */
    public List<CounterRule> userRules() {
        return definitions.userRules();
    }

    /** Returns every counter's name, in the order they are listed to users. */
    public List<String> names() {
        return definitions.counterNames();
    }

    /** Returns the names of the counters that the user's files declare. */
    public List<String> userNames() {
        return definitions.userCounterNames();
    }

    /** Returns whether a counter has this name. */
    public boolean contains(String counter) {
        return definitions.query(counter) != null
                || definitions.meaning(counter).isPresent();
    }

    /** Returns the names of all families. */
    public List<String> families() {
        return definitions.families();
    }

    /** Returns a line for each of the user's names that hides a shipped one. */
    public List<String> warnings() {
        return definitions.warnings();
    }

    /** Returns what a counter means. */
    public Optional<CounterDescription> describe(String counter) {
        return definitions.meaning(counter).map(meaning -> {
            Prose prose = definitions.prose(counter);
            return new CounterDescription(
                    meaning.name(), meaning.unit(), meaning.group(), prose.summary(), prose.reading(), prose.caveat());
        });
    }

    /** Returns whether the driver reads a counter as it is, with no formula. */
    public boolean isQuery(String counter) {
        return definitions.query(counter) != null;
    }

    /** Returns the one way in which every device works a counter out, if there is one. */
    public Optional<Derivation> commonDerivation(String counter) {
        return derivation(counter, definitions.resolver(Optional::empty));
    }

    /** Returns each way of working a counter out, with the families that take it. */
    public Map<Derivation, List<String>> derivationsByFamily(String counter) {
        Map<Derivation, List<String>> ways = new LinkedHashMap<>();
        for (String family : families()) {
            derivation(counter, resolver(family))
                    .ifPresent(way -> ways.computeIfAbsent(way, first -> new ArrayList<>())
                            .add(family));
        }
        return ways;
    }

    /**
     * Returns the queries that a counter reads in any family, through however many formulas. It reads every family's
     * file, so prefer {@link DeviceInspector#queriesReadBy} once there is a context.
     */
    public Set<Query> queriesReadBy(String counter) {
        Set<Query> queries = EnumSet.noneOf(Query.class);
        for (String family : families()) {
            NameResolver names = resolver(family);
            Referent referent = names.counter(counter);
            for (Referent input :
                    referent instanceof Referent.Computed computed ? names.dependencies(computed) : List.of(referent)) {
                if (input instanceof Referent.DriverQuery read) {
                    queries.add(read.query());
                }
            }
        }
        return queries;
    }

    /** Binds every counter to a driver, without opening a context, which would read the user's files again. */
    public Binding bindTo(Driver driver) {
        AvailableCounters available = new AvailableCounters(driver, definitions, () -> {});
        List<String> offered = new ArrayList<>();
        List<String> unreduced = new ArrayList<>();
        for (String counter : names()) {
            Lookup.Outcome outcome = available.find(counter).outcome();
            if (outcome == Lookup.Outcome.OFFERED) {
                offered.add(counter);
            } else if (outcome == Lookup.Outcome.UNREDUCED) {
                unreduced.add(counter);
            }
        }
        return new Binding(List.copyOf(offered), List.copyOf(unreduced));
    }

    private NameResolver resolver(String family) {
        return definitions.resolver(() -> definitions.family(family, null));
    }

    private static Optional<Derivation> derivation(String counter, NameResolver names) {
        return names.counter(counter) instanceof Referent.Computed computed
                ? Optional.of(Derivation.of(computed, names))
                : Optional.empty();
    }

    /**
     * What came of binding the counters to a driver.
     *
     * @param offered those that it can read
     * @param unreduced those whose formula gives a value for each copy of a block, which is an error in the definition
     */
    public record Binding(List<String> offered, List<String> unreduced) {}
}
