package io.github.gpa4j.internal.counters;

import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.counters.Lookup.Outcome;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.internal.evaluation.Term;
import io.github.gpa4j.internal.evaluation.Unavailable;
import io.github.gpa4j.internal.shared.text.CounterHints;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The counters of one device by name. A portable query is found without reading any definition file. */
public final class AvailableCounters {
    private final Driver driver;
    private final Definitions definitions;
    private final FormulaBinder binder;
    private final Map<String, AvailableCounter> found = new HashMap<>();
    private @Nullable List<AvailableCounter> named;
    private @Nullable List<Counter> raw;

    /**
     * Reads nothing yet.
     *
     * @param beforeReading throws if the driver cannot be asked for its hardware now
     */
    public AvailableCounters(Driver driver, Definitions definitions, Runnable beforeReading) {
        this.driver = driver;
        this.definitions = definitions;
        binder = new FormulaBinder(driver, definitions, beforeReading);
    }

    /** Returns the driver's hardware counters. */
    public Hardware hardware() {
        return binder.events().hardware();
    }

    /** Returns the named counters on offer: ours in the definitions' order, then those that the driver names. */
    public List<AvailableCounter> named() {
        if (named == null) {
            Set<AvailableCounter> offered = new LinkedHashSet<>();
            List<String> names = definedNames();
            names.addAll(binder.events().listed().keySet());
            for (String name : names) {
                Optional.ofNullable(find(name).counter()).ifPresent(offered::add);
            }
            named = List.copyOf(offered);
        }
        return named;
    }

    /** Returns every hardware event as a counter. */
    public List<Counter> raw() {
        if (raw == null) {
            DeviceEvents events = binder.events();
            List<Counter> counters = new ArrayList<>();
            for (Event event : events.all()) {
                String name = events.nameOf(event);
                counters.add(new EventCounter(name, name, name, event));
            }
            raw = List.copyOf(counters);
        }
        return raw;
    }

    /** Returns the counters that are portable or that this chip's family defines, whether on offer or not. */
    public List<String> expectedNames() {
        return definedNames().stream()
                .filter(name ->
                        definitions.query(name) != null || binder.formula(name).isPresent())
                .toList();
    }

    /** Looks for a named or raw counter. */
    public Lookup find(String typed) {
        String name = typed.strip();
        try {
            AvailableCounter counter = found.get(Names.key(name));
            counter = counter == null ? resolve(name) : counter;
            if (counter == null) {
                return unknown(name);
            }
            if (counter.term().vector()) {
                return notOffered(
                        name,
                        "its formula gives a value for each copy of a block; wrap it in sum, mean or max",
                        Outcome.UNREDUCED);
            }
            found.put(Names.key(name), counter);
            return new Lookup(counter, "", Outcome.OFFERED);
        } catch (Unavailable unavailable) {
            return notOffered(name, unavailable.reason(), Outcome.LACKING);
        }
    }

    private Lookup notOffered(String name, String reason, Outcome outcome) {
        String shown = definitions.meaning(name).map(Meaning::name).orElse(name);
        String cause = reason + ".";
        return new Lookup(null, shown + " is not available on " + driver.device() + ": " + cause, cause, outcome);
    }

    /** Returns the name of every counter that any family defines. */
    List<String> definedNames() {
        return new ArrayList<>(definitions.counterNames());
    }

    private @Nullable AvailableCounter resolve(String name) throws Unavailable {
        Query query = definitions.query(name);
        if (query != null) {
            String defined = query.counterName();
            return new DefinedCounter(
                    defined, query.unit(), binder.query(query), defined, List.of(defined), definitions);
        }
        Meaning meaning = definitions.meaning(name).orElse(null);
        if (meaning != null && (binder.formula(name).isPresent() || listed(name) == null)) {
            return defined(meaning);
        }
        AvailableCounter listed = listed(name);
        return listed == null ? event(name) : listed;
    }

    private AvailableCounter defined(Meaning meaning) throws Unavailable {
        Term term = binder.counter(meaning.name());

        List<String> inputs = new ArrayList<>();
        for (RawCounter input : term.inputs()) {
            inputs.add(input instanceof Event event ? binder.events().nameOf(event) : input.counterName());
        }
        String formula = binder.formula(meaning.name()).map(Formula::text).orElse(meaning.name());
        return new DefinedCounter(meaning.name(), meaning.unit(), term, formula, inputs, definitions);
    }

    private @Nullable AvailableCounter listed(String name) {
        Event event = binder.events().listed().get(Names.key(name));
        if (event == null) {
            return null;
        }
        String bare = Objects.requireNonNull(event.described()).name();
        return new EventCounter(bare, binder.events().nameOf(event), name, event);
    }

    private @Nullable AvailableCounter event(String name) throws Unavailable {
        DeviceEvents events = binder.events();
        int dot = name.indexOf('.');
        // A driver's own names can hold dots, on either side.
        for (int at = dot; at >= 0; at = name.indexOf('.', at + 1)) {
            dot = events.hasBlock(name.substring(0, at)) ? at : dot;
        }
        if (dot < 0) {
            return null;
        }
        String block = name.substring(0, dot);
        String eventName = name.substring(dot + 1);
        try {
            Event event = events.find(block, eventName);
            String rawName = events.nameOf(event);
            return new EventCounter(rawName, rawName, name, event);
        } catch (Unavailable unavailable) {
            if ((events.hasBlock(block) && DeviceEvents.isSelect(eventName)) || anyFamilyHas(block, eventName)) {
                throw unavailable;
            }
            return null;
        }
    }

    private boolean anyFamilyHas(String block, String event) {
        for (String family : definitions.families()) {
            boolean has = DeviceEvents.isSelect(event)
                    ? definitions.blocks(family).stream()
                            .anyMatch(facts -> facts.name().equalsIgnoreCase(block))
                    : definitions.select(family, null, block, event).isPresent();
            if (has) {
                return true;
            }
        }
        return false;
    }

    private Lookup unknown(String name) {
        List<String> candidates = definedNames();
        List<? extends Counter> offered = name.indexOf('.') > 0 ? raw() : listedCounters();
        offered.forEach(counter -> candidates.add(counter.name()));
        String problem = "Unknown counter '" + name + "'" + CounterHints.suggestion(name, candidates);
        Hardware hardware = hardware();
        if (!hardware.blocks().isEmpty() && !hardware.absence().isEmpty()) {
            problem += " It may be one that the driver withholds: " + hardware.absence() + ".";
        }
        return new Lookup(null, problem, Outcome.MISSPELT);
    }

    private List<AvailableCounter> listedCounters() {
        return binder.events().listed().keySet().stream()
                .map(name -> Objects.requireNonNull(listed(name)))
                .toList();
    }
}
