package io.github.gpa4j.report.internal.findings;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.places.Place;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds a place whose calls set what is set already. */
final class RedundantStateRule implements Rule {
    private static final int MIN_CALLS = 100;
    private static final int NAMED_FUNCTIONS = 3;

    @Override
    public List<Finding> find(Summary summary) {
        return CallerPasses.of(summary, RedundantStateRule::place).stream()
                .filter(caller -> caller.perFrame(pass -> pass.redundant().total()) >= MIN_CALLS)
                .map(RedundantStateRule::finding)
                .toList();
    }

    private static Place place(PassFacts pass) {
        Place ofCalls = pass.redundant().place();
        return ofCalls.equals(Place.UNKNOWN) ? pass.place() : ofCalls;
    }

    private static Finding finding(CallerPasses caller) {
        Map<String, Double> byFunction = new TreeMap<>();
        for (PassStatistics pass : caller.passes()) {
            pass.facts()
                    .redundant()
                    .calls()
                    .forEach((function, calls) -> byFunction.merge(function, pass.perFrame(calls), Double::sum));
        }
        String functions = byFunction.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(NAMED_FUNCTIONS)
                .filter(function -> function.getValue() >= 1)
                .map(function -> Amounts.count(Math.round(function.getValue())) + " of " + function.getKey())
                .collect(Collectors.joining(", "));
        long calls = Math.round(caller.perFrame(pass -> pass.redundant().total()));
        return new Finding(
                FindingKind.REDUNDANT_STATE,
                new Cost.Steady(caller.nanos(pass -> pass.redundant().nanos())),
                place(caller.first().facts()).describeAmong(List.of()),
                List.of(Amounts.count(calls, "call") + " a frame set what is set already: " + functions + "."),
                "Set the state once outside the loop, or remember it and skip a call that would change nothing.",
                // The time of so short a call is in good part that of reading the clock.
                Value.Status.ESTIMATED);
    }
}
