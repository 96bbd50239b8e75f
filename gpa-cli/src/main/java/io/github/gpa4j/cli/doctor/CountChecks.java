package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks counters against what known work dictates. */
final class CountChecks {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final String WORK = "work";
    private static final int MAX_NAMED = 5;

    private final GpaContext gpa;
    private final WorkRunner runner;

    CountChecks(GpaContext gpa, WorkRunner runner) {
        this.gpa = gpa;
        this.runner = runner;
    }

    /** Checks each counter that the work dictates and the device has. */
    List<Check> counts(KnownWork known) {
        List<Expectation> offered = known.expectations().stream()
                .filter(expectation -> gpa.supports(expectation.counter()))
                .toList();
        if (offered.isEmpty()) {
            return List.of(Check.skipped("Counts", "this device has no counter for this work"));
        }
        SampleResult sample = measure(offered.stream().map(Expectation::counter), known.work());
        return offered.stream()
                .map(expectation -> expectation.judge(sample.value(expectation.counter())))
                .toList();
    }

    /** Reads every named counter, whose right values nobody knows, and fails on those that cannot be right. */
    List<Check> everyCounter(KnownWork known) {
        SampleResult sample = measure(gpa.counters().stream().map(Counter::name), known.work());
        return List.of(
                none(sample, Value.Status.MISSING, "Readable", "missing"),
                none(sample, Value.Status.SUSPECT, "Plausible", "suspect"));
    }

    private Check none(SampleResult sample, Value.Status status, String subject, String word) {
        List<String> names = gpa.counters().stream()
                .map(Counter::name)
                .filter(name -> sample.value(name).status() == status)
                .toList();
        String detail = names.size() + " of " + gpa.counters().size() + " counters are " + word;
        if (!names.isEmpty()) {
            detail += ": " + names.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
                    + (names.size() > MAX_NAMED ? "..." : "") + " ("
                    + sample.value(names.get(0)).reason() + ")";
        }
        return Check.of(names.isEmpty(), subject, detail);
    }

    /** The work first runs unmeasured, since on first use a driver may draw something of its own. */
    private SampleResult measure(Stream<String> counters, Runnable work) {
        CounterSet set = gpa.enable(counters.toArray(String[]::new));
        work.run();
        runner.finish();
        Results results = gpa.measure(set, PATIENCE, pass -> {
            try (Sample sample = pass.beginSample(WORK)) {
                work.run();
            }
        });
        runner.finish();
        return results.child(WORK);
    }
}
