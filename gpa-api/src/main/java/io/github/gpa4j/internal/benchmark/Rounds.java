package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Verdict;
import io.github.gpa4j.internal.shared.statistics.Medians;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The rounds of a comparison, each ABBA or BAAB by the toss of a coin. The symmetry cancels steady drift. The coin
 * makes a round between equal workloads as likely to favour one as the other whatever the noise, which is all that the
 * interval of a median needs.
 */
final class Rounds {
    private static final double VERDICT_CONFIDENCE = 0.99;

    private final Subject a;
    private final Subject b;
    private final Stopwatch stopwatch;
    private final SplittableRandom coin;
    private final List<Round> complete = new ArrayList<>();

    Rounds(Subject a, Subject b, Stopwatch stopwatch, SplittableRandom coin) {
        this.a = a;
        this.b = b;
        this.stopwatch = stopwatch;
        this.coin = coin;
    }

    /** Plays a round. Returns false if the time limit cut it short. */
    boolean play() {
        List<Subject> order = coin.nextBoolean() ? List.of(a, b, b, a) : List.of(b, a, a, b);
        List<Reading> ofA = new ArrayList<>();
        List<Reading> ofB = new ArrayList<>();
        for (Subject subject : order) {
            if (!stopwatch.allows(subject.sampleCost())) {
                return false;
            }
            (subject == a ? ofA : ofB).add(subject.sample());
        }
        if (Stream.concat(ofA.stream(), ofB.stream()).allMatch(Reading::usable)) {
            complete.add(new Round(ofA, ofB));
        }
        return true;
    }

    int count() {
        return complete.size();
    }

    Estimate ratio() {
        return ratio(Medians.USUAL_CONFIDENCE);
    }

    /** The margin keeps a difference that is real but accidental, such as where code lies in memory, from winning. */
    Verdict verdict(double precision) {
        Estimate ratio = ratio(VERDICT_CONFIDENCE);
        double margin = 1 + precision / 2;
        if (Double.isNaN(ratio.low())) {
            return Verdict.TOO_FEW_ROUNDS;
        }
        if (ratio.low() > margin) {
            return Verdict.A_FASTER;
        }
        return ratio.high() < 1 / margin ? Verdict.B_FASTER : Verdict.NO_MEASURABLE_DIFFERENCE;
    }

    private Estimate ratio(double confidence) {
        if (complete.isEmpty()) {
            return new Estimate(quotient(b.nanos().median(), a.nanos().median()), Double.NaN, Double.NaN);
        }
        double empty = stopwatch.emptyNanos();
        return Medians.estimate(
                complete.stream()
                        .mapToDouble(round -> quotient(total(round.ofB(), empty), total(round.ofA(), empty)))
                        .toArray(),
                confidence);
    }

    private static double total(List<Reading> readings, double emptyNanos) {
        return readings.stream()
                .mapToDouble(reading -> reading.nanosPerRun(emptyNanos))
                .sum();
    }

    /** Two workloads that both take no time are equal. */
    private static double quotient(double b, double a) {
        return b == a ? 1 : b / a;
    }

    private record Round(List<Reading> ofA, List<Reading> ofB) {}
}
