package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Medians;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One workload under test, with its repeat count and its samples. */
final class Subject {
    private static final int MAX_REPEATS = 100_000;
    /** A sample near the timer's step says little, so trust it only this far. */
    private static final int MAX_GROWTH = 8;

    private static final int RECENT = 3;
    private static final int COSTLY_SHARE = 20;
    private static final double SUBMISSION_BOUND = 0.9;

    private final Runnable workload;
    private final Stopwatch stopwatch;
    private final List<Reading> atThisCount = new ArrayList<>();
    private final List<Reading> counted = new ArrayList<>();
    private @Nullable Reading lastWarmUp;
    private int repeats = 1;
    private int leftOut;
    private double costPerRun;
    private Map<String, Value> counters = Map.of();

    Subject(Runnable workload, Stopwatch stopwatch) {
        this.workload = workload;
        this.stopwatch = stopwatch;
    }

    /** Takes a sample that is not counted, and adjusts the repeat count. Returns whether that count has settled. */
    boolean warmUp() {
        Reading reading = take();
        if (!reading.usable()) {
            return false;
        }
        boolean first = lastWarmUp == null;
        lastWarmUp = reading;
        if (first) {
            // The first run pays for compiling and uploading, and says nothing about the others.
            return false;
        }
        atThisCount.add(reading);
        if (atThisCount.size() > RECENT) {
            atThisCount.remove(0);
        }
        int wanted = wantedRepeats();
        // A stall can make one sample look long, so that takes a second opinion, unless it would be costly.
        boolean confirmed = atThisCount.size() > 1 || reading.costNanos() > stopwatch.limit() / COSTLY_SHARE;
        if (2 * wanted > 3 * repeats || (confirmed && repeats > 3 * wanted)) {
            repeats = Math.min(wanted, MAX_GROWTH * repeats);
            atThisCount.clear();
            return false;
        }
        return confirmed;
    }

    /** Noise only ever adds time, so the quickest recent sample is the best guide. */
    private int wantedRepeats() {
        double gpuPerRun = DoubleStream.of(nanosPerRun(atThisCount)).min().orElseThrow();
        double cpuPerRun =
                (double) atThisCount.stream().mapToLong(Reading::cpuNanos).min().orElseThrow() / repeats;
        double forTimer = Math.ceil(stopwatch.wantedSampleNanos() / gpuPerRun);
        double forLimit = stopwatch.longestSampleNanos() / cpuPerRun;
        return (int) Math.max(1, Math.min(MAX_REPEATS, Math.min(forTimer, forLimit)));
    }

    /**
     * Gives two workloads of similar length the same repeat count, so that any cost per sample that the empty sample
     * misses weighs on both alike.
     */
    static void matchRepeats(Subject a, Subject b) {
        int larger = Math.max(a.repeats, b.repeats);
        if (larger <= 2 * Math.min(a.repeats, b.repeats)) {
            a.repeats = larger;
            b.repeats = larger;
        }
    }

    /** Takes a sample, and counts it if it is usable. */
    Reading sample() {
        Reading reading = take();
        if (reading.usable()) {
            counted.add(reading);
        } else {
            leftOut++;
        }
        return reading;
    }

    void count(CounterSet set) {
        counters = stopwatch.count(set, workload);
    }

    /** Returns how much of the time limit the next sample is likely to use. */
    double sampleCost() {
        return costPerRun * repeats;
    }

    int sampleCount() {
        return counted.size();
    }

    Estimate nanos() {
        return Medians.estimate(nanosPerRun(evidence()), Medians.USUAL_CONFIDENCE);
    }

    /** Sums up, with this workload's own warnings before the given ones. */
    MeasuredTiming timing(Clocks clocks, List<String> otherWarnings) {
        List<Reading> evidence = evidence();
        List<String> warnings = new ArrayList<>(warnings(evidence));
        warnings.addAll(otherWarnings);
        return new MeasuredTiming(
                nanos(), evidence.get(0).repeats(), evidence.size(), counters, clocks, List.copyOf(warnings));
    }

    private List<String> warnings(List<Reading> evidence) {
        List<String> warnings = new ArrayList<>();
        if (counted.isEmpty()) {
            warnings.add("The time is that of a warm-up run, and may include compiling or uploading.");
        }
        if (leftOut > 0) {
            warnings.add("Left out " + leftOut + " of " + (leftOut + counted.size()) + " samples: "
                    + stopwatch.lastFailure() + ".");
        }
        evidence.stream()
                .filter(reading -> reading.time().status() == Value.Status.ESTIMATED)
                .findFirst()
                .ifPresent(reading -> warnings.add(
                        "The times are estimates: " + reading.time().reason() + "."));
        double gpuNanos = median(evidence, reading -> reading.time().asDouble());
        if (gpuNanos <= 2 * stopwatch.emptyNanos()) {
            warnings.add("The workload takes little longer than an empty sample. Does it submit any GPU work?");
        } else if (median(evidence, reading -> (double) reading.cpuNanos()) > SUBMISSION_BOUND * gpuNanos) {
            warnings.add("Submitting the work took as long as running it, so the time may be the CPU's pace.");
        }
        if (evidence.get(0).nested()) {
            warnings.add("The workload makes samples of its own, whose cost is part of its time.");
        }
        return warnings;
    }

    /** Returns the counted samples or, when the time limit left room for none, the last of the warm-up. */
    private List<Reading> evidence() {
        if (!counted.isEmpty()) {
            return counted;
        }
        if (lastWarmUp == null || leftOut > 0) {
            throw new GpaException("The benchmark got no time that can be trusted: " + stopwatch.lastFailure() + ".");
        }
        return List.of(lastWarmUp);
    }

    private Reading take() {
        Reading reading = stopwatch.time(workload, repeats);
        costPerRun = reading.costNanos() / repeats;
        return reading;
    }

    private double[] nanosPerRun(List<Reading> readings) {
        double empty = stopwatch.emptyNanos();
        return readings.stream()
                .mapToDouble(reading -> reading.nanosPerRun(empty))
                .toArray();
    }

    private static double median(List<Reading> readings, ToDoubleFunction<Reading> figure) {
        return Medians.of(readings.stream().mapToDouble(figure).toArray());
    }
}
