package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Medians;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Takes samples, each alone on the GPU, and keeps account of the time limit and of what the timer itself costs. */
final class Stopwatch {
    private static final String TIME = "GPUTime";
    private static final String SAMPLE = "benchmark";
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int MAX_FAILURES_IN_A_ROW = 50;

    private static final double MIN_SAMPLE_NANOS = 2e6;
    private static final int EMPTY_SAMPLES_PER_SAMPLE = 100;
    private static final int STEPS_PER_SAMPLE = 500;
    private static final int SAMPLES_PER_LIMIT = 200;
    /** No GPU's timer is this coarse; a larger common divisor comes from a regular workload. */
    private static final long COARSEST_STEP = 100_000;

    private final GpaContext gpa;
    private final Settings settings;
    private final CounterSet timer;
    private final LongSupplier clock;
    private final long start;
    private final List<Double> emptyTimes = new ArrayList<>();
    private double gpuSpent;
    private long commonDivisor;
    private int failuresInARow;
    private String lastFailure = "";

    Stopwatch(GpaContext gpa, Settings settings, LongSupplier clock) {
        Optional<String> lack = gpa.whyUnsupported(TIME);
        if (lack.isPresent()) {
            throw new GpaException("Cannot benchmark without a GPU timer. " + lack.get());
        }
        this.gpa = gpa;
        this.settings = settings;
        this.clock = clock;
        timer = gpa.enable(TIME);
        start = clock.getAsLong();
    }

    /** Runs a workload some number of times in one sample, and waits for it. */
    Reading time(Runnable workload, int repeats) {
        double before = spent();
        SampleResult sample = measure(timer, workload, repeats);
        Value time = sample.value(TIME);
        if (!Double.isNaN(time.asDouble()) && time.status() != Value.Status.SUSPECT) {
            gpuSpent += time.asDouble();
        }
        Reading reading = new Reading(
                time,
                repeats,
                sample.cpuTime().toNanos(),
                spent() - before,
                !sample.children().isEmpty());
        if (reading.usable()) {
            commonDivisor = greatestCommonDivisor(commonDivisor, Math.round(time.asDouble()));
        }
        if (repeats > 0) {
            failuresInARow = reading.usable() ? 0 : failuresInARow + 1;
            lastFailure = reading.usable() ? lastFailure : time.reason();
        }
        settings.progress().accept(Math.min(1, spent() / limit()));
        return reading;
    }

    /** Measures once more what a sample costs with nothing in it. */
    void timeEmptySample() {
        Reading reading = time(() -> {}, 0);
        if (reading.usable()) {
            emptyTimes.add(reading.time().asDouble());
        }
    }

    /** Reads counters over one run of a workload. */
    Map<String, Value> count(CounterSet counters, Runnable workload) {
        SampleResult sample = measure(counters, workload, 1);
        Map<String, Value> values = new LinkedHashMap<>();
        counters.counters().forEach(counter -> values.put(counter.name(), sample.value(counter.name())));
        return Collections.unmodifiableMap(values);
    }

    double emptyNanos() {
        return emptyTimes.isEmpty()
                ? 0
                : Medians.of(emptyTimes.stream().mapToDouble(nanos -> nanos).toArray());
    }

    /** Returns how long a sample should be for the timer's step and cost not to matter. */
    double wantedSampleNanos() {
        double aboveStep = (double) STEPS_PER_SAMPLE * Math.min(commonDivisor, COARSEST_STEP);
        double aboveCost = EMPTY_SAMPLES_PER_SAMPLE * emptyNanos();
        return Math.min(longestSampleNanos(), Math.max(MIN_SAMPLE_NANOS, Math.max(aboveStep, aboveCost)));
    }

    /** Returns the length past which repeats would leave too few samples in the time limit. */
    double longestSampleNanos() {
        return limit() / SAMPLES_PER_LIMIT;
    }

    double limit() {
        return (double) settings.timeLimit().toNanos();
    }

    /** A simulated GPU's time passes faster than the clock's, and counts all the same. */
    double spent() {
        return Math.max((double) (clock.getAsLong() - start), gpuSpent);
    }

    /** Returns whether work of this length would end within the time limit, and the timer still works. */
    boolean allows(double nanos) {
        return spent() + nanos < limit() && !broken();
    }

    boolean broken() {
        return failuresInARow >= MAX_FAILURES_IN_A_ROW;
    }

    /** Returns why the latest unusable sample was so. */
    String lastFailure() {
        return lastFailure;
    }

    private SampleResult measure(CounterSet counters, Runnable workload, int repeats) {
        Results results = gpa.measure(counters, settings.timeLimit().plus(PATIENCE), pass -> {
            try (Sample sample = pass.beginSample(SAMPLE)) {
                for (int i = 0; i < repeats; i++) {
                    workload.run();
                }
            }
        });
        return results.child(SAMPLE);
    }

    private static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
