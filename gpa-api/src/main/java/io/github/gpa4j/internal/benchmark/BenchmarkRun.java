package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.internal.context.StableClocks;
import io.github.gpa4j.internal.shared.text.BenchmarkText;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/** One benchmark, from warm-up to result. */
public final class BenchmarkRun {
    private static final int FIRST_EMPTY_SAMPLES = 5;
    /** About as long as a GPU takes to raise its clocks under load. */
    private static final double WARM_UP_NANOS = 250e6;
    /** Bounds the memory of a long benchmark whose precision cannot be reached. */
    private static final int MAX_ROUNDS = 20_000;

    private final GpaContext gpa;
    private final Settings settings;
    private final SplittableRandom coin;
    private final Stopwatch stopwatch;
    private final StoppingRule rule;
    private final List<String> warnings = new ArrayList<>();

    /** Starts the time limit. The coin picks the order within rounds, and the clock gives nanoseconds. */
    public BenchmarkRun(GpaContext gpa, Settings settings, SplittableRandom coin, LongSupplier clock) {
        this.gpa = gpa;
        this.settings = settings;
        this.coin = coin;
        stopwatch = new Stopwatch(gpa, settings, clock);
        rule = new StoppingRule(settings.precision());
    }

    /** Times one workload. */
    public Timing time(Runnable workload) {
        Clocks clocks = StableClocks.hold(gpa);
        Subject subject = new Subject(workload, stopwatch);
        warmUp(List.of(subject));
        readCounters(List.of(subject));
        for (int round = 0; round < MAX_ROUNDS && stopwatch.allows(subject.sampleCost()); round++) {
            subject.sample();
            stopwatch.timeEmptySample();
            if (rule.satisfied(subject.sampleCount(), subject::nanos)) {
                break;
            }
        }
        warnIfImprecise(subject.nanos());
        return subject.timing(clocks, warnings);
    }

    /** Compares two workloads. */
    public Comparison compare(Runnable first, Runnable second) {
        Clocks clocks = StableClocks.hold(gpa);
        Subject a = new Subject(first, stopwatch);
        Subject b = new Subject(second, stopwatch);
        warmUp(List.of(a, b));
        readCounters(List.of(a, b));
        Subject.matchRepeats(a, b);
        Rounds rounds = new Rounds(a, b, stopwatch, coin);
        for (int round = 0; round < MAX_ROUNDS && rounds.play(); round++) {
            stopwatch.timeEmptySample();
            if (rule.satisfied(rounds.count(), rounds::ratio)) {
                break;
            }
        }
        Estimate ratio = rounds.ratio();
        warnIfImprecise(ratio);
        return MeasuredComparison.of(
                a.timing(clocks, List.of()),
                b.timing(clocks, List.of()),
                ratio,
                rounds.verdict(settings.precision()),
                warnings);
    }

    private void warmUp(List<Subject> subjects) {
        for (int i = 0; i < FIRST_EMPTY_SAMPLES; i++) {
            stopwatch.timeEmptySample();
        }
        // The first runs may go on compiling, which raises no clocks.
        subjects.forEach(Subject::warmUp);
        double warm = stopwatch.spent() + Math.min(WARM_UP_NANOS, stopwatch.limit() / 10);
        for (int turn = 0; turn < MAX_ROUNDS && stopwatch.allows(turnCost(subjects)); turn++) {
            boolean settled = true;
            for (Subject subject : subjects) {
                settled &= subject.warmUp();
            }
            if (stopwatch.spent() >= (settled ? warm : Math.max(warm, stopwatch.limit() / 2))) {
                break;
            }
        }
    }

    private void readCounters(List<Subject> subjects) {
        CounterSet counters = settings.counters();
        if (counters == null) {
            return;
        }
        if (stopwatch.allows(counters.passCount() * turnCost(subjects))) {
            subjects.forEach(subject -> subject.count(counters));
        } else {
            warnings.add("The time limit left no room to read the counters.");
        }
    }

    private void warnIfImprecise(Estimate estimate) {
        if (estimate.precision() <= settings.precision()) {
            return;
        }
        String cause;
        if (stopwatch.broken()) {
            cause = "Stopped when the timer failed";
        } else if (stopwatch.allows(stopwatch.limit() / 2)) {
            cause = "Stopped early";
        } else {
            cause = "Stopped at the time limit";
        }
        warnings.add(
                Double.isNaN(estimate.low())
                        ? cause + ", with too few samples for an interval."
                        : cause + ", short of the precision of " + BenchmarkText.percent(settings.precision()) + ".");
    }

    private static double turnCost(List<Subject> subjects) {
        return subjects.stream().mapToDouble(Subject::sampleCost).sum();
    }
}
