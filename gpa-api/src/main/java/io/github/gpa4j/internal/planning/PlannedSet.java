package io.github.gpa4j.internal.planning;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.internal.counters.AvailableCounter;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.shared.capture.CounterIndex;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The one implementation of {@link CounterSet}. */
public final class PlannedSet implements CounterSet {
    private final List<AvailableCounter> counters;
    private final CounterIndex index;
    private final Selections selections;
    private final List<SessionPlan.Planned> passes;
    private final List<Route> routes = new ArrayList<>();

    /** Plans the counters, has the driver try each pass, and compiles the formulas. */
    public PlannedSet(List<AvailableCounter> counters, Definitions definitions, Selections selections)
            throws RefusedCounters {
        this.counters = List.copyOf(counters);
        this.selections = selections;
        index = new CounterIndex(counters, aliases(counters), definitions);
        passes = new SessionPlan(this.counters, selections).passes();
        List<RawCounter> inputs = new ArrayList<>();
        List<Map<RawCounter, Integer>> numbersByPass = new ArrayList<>();
        for (SessionPlan.Planned pass : passes) {
            Map<RawCounter, Integer> numbers = new HashMap<>();
            for (RawCounter input : pass.inputs()) {
                numbers.put(input, inputs.size());
                inputs.add(input);
            }
            numbersByPass.add(numbers);
        }
        Evaluation evaluation = new Evaluation(inputs, outputs(numbersByPass));
        int[] everyCounter = new int[counters.size()];
        for (int i = 0; i < everyCounter.length; i++) {
            everyCounter[i] = i;
        }
        Readout readout = new Readout(index, evaluation, everyCounter);
        for (int pass = 0; pass < passes.size(); pass++) {
            routes.add(new Route(passes.get(pass).selection(), readout, numbersByPass.get(pass)));
        }
    }

    @Override
    public List<Counter> counters() {
        return index.counters();
    }

    @Override
    public int passCount() {
        return passes.size();
    }

    @Override
    public List<String> rawCounters(int pass) {
        if (pass < 0 || pass >= passes.size()) {
            throw new IllegalArgumentException("There is no pass " + pass + "; give 0 to " + (passes.size() - 1) + ".");
        }
        List<String> names = new ArrayList<>();
        for (RawCounter input : passes.get(pass).inputs()) {
            names.add(nameOf(input));
        }
        return List.copyOf(names);
    }

    /** Returns the counters with their formulas. */
    public List<AvailableCounter> offered() {
        return counters;
    }

    /** Returns the counters' numbers by name. */
    public CounterIndex index() {
        return index;
    }

    /** Returns the selections of the context that the set belongs to. */
    public Selections selections() {
        return selections;
    }

    /** Returns where the readings of a session's pass go. All passes share one readout. */
    public Route route(int pass) {
        return routes.get(pass);
    }

    /** Returns the needs that each hardware pass meets. */
    public List<List<Need>> hardwarePasses() {
        List<List<Need>> hardware = new ArrayList<>();
        for (SessionPlan.Planned pass : passes) {
            if (!pass.needs().isEmpty()) {
                hardware.add(pass.needs());
            }
        }
        return hardware;
    }

    @Override
    public String toString() {
        return counters + " in " + passCount() + (passCount() == 1 ? " pass" : " passes");
    }

    private List<Evaluation.Output> outputs(List<Map<RawCounter, Integer>> numbersByPass) {
        List<Evaluation.Output> outputs = new ArrayList<>();
        for (AvailableCounter counter : counters) {
            Map<RawCounter, Integer> inputOf = new HashMap<>();
            for (Query query : counter.queries()) {
                inputOf.put(query, numbersByPass.get(0).get(query));
            }
            outputs.add(new Evaluation.Output(counter.term(), counter.unit(), inputOf));
        }
        for (int pass = 0; pass < passes.size(); pass++) {
            for (Need need : passes.get(pass).needs()) {
                for (Event event : need.events()) {
                    outputs.get(need.counter())
                            .inputOf()
                            .put(event, numbersByPass.get(pass).get(event));
                }
            }
        }
        return outputs;
    }

    private String nameOf(RawCounter input) {
        for (AvailableCounter counter : counters) {
            int place = counter.term().inputs().indexOf(input);
            if (place >= 0) {
                return counter.inputs().get(place);
            }
        }
        return input.counterName();
    }

    private static Map<String, Integer> aliases(List<AvailableCounter> counters) {
        Map<String, Integer> aliases = new HashMap<>();
        for (int i = 0; i < counters.size(); i++) {
            for (String alias : counters.get(i).aliases()) {
                aliases.put(alias, i);
            }
        }
        return aliases;
    }
}
