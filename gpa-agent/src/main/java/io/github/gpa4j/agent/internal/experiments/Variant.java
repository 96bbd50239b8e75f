package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.Medians;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One way of drawing a pass, unchanged or with an override, and what has been measured of it. */
final class Variant {
    /** Counts are compared across frames of a scene that may move, so only a change by this factor means anything. */
    private static final double TOLERANCE = 2;

    /** The most samples that may pass a one-pixel scissor, unless that is under a tenth of the unchanged pass's. */
    private static final double SAMPLES_IN_A_PIXEL = 64;

    private final @Nullable OverrideKind kind;
    private final double[] nanosByRound;
    private Counts counts = new Counts(Double.NaN, Double.NaN);
    private boolean estimated;
    private String whyUntimed = "the experiments ended too soon";
    private String refusal = "";

    /**
     * What the draws of one frame did. A figure that the driver does not give is NaN, and so fails no comparison.
     *
     * @param samples the samples that passed the depth test
     * @param vertices the runs of the vertex shader
     */
    record Counts(double samples, double vertices) {}

    Variant(@Nullable OverrideKind kind, int rounds) {
        this.kind = kind;
        nanosByRound = new double[rounds];
        Arrays.fill(nanosByRound, Double.NaN);
    }

    /** Returns the override, or null for the unchanged pass. */
    @Nullable
    OverrideKind kind() {
        return kind;
    }

    boolean refused() {
        return !refusal.isEmpty();
    }

    /** Takes the variant out of the trial. The first reason stands. */
    void refuse(String reason) {
        refusal = refused() ? refusal : reason;
    }

    void counted(Counts figures) {
        counts = figures;
    }

    void timed(int round, double nanos, Value.Status status, String reason) {
        if (Distribution.accepts(status)) {
            nanosByRound[round] = nanos;
            estimated |= status == Value.Status.ESTIMATED;
        } else {
            whyUntimed = reason;
        }
    }

    boolean estimated() {
        return estimated;
    }

    /** Refuses the override unless the counts show that it took away what it should, and no more. */
    void checkAgainst(Variant unchanged) {
        Counts before = unchanged.counts;
        if (counts.vertices < before.vertices / TOLERANCE || counts.vertices > before.vertices * TOLERANCE) {
            refuse("the pass had another number of vertices while it was checked; hold the scene still");
        } else if (kind == OverrideKind.TINY_SCISSOR) {
            if (counts.samples > Math.max(SAMPLES_IN_A_PIXEL, before.samples / 10)) {
                refuse("it did not take effect: the pass went on drawing pixels");
            }
        } else if (counts.samples < before.samples / TOLERANCE) {
            refuse("it also took away most of the pass's pixels");
        }
    }

    /** Returns the median time, or NaN if there is none. */
    double medianNanos() {
        double[] known = Arrays.stream(nanosByRound).filter(Double::isFinite).toArray();
        return known.length == 0 ? Double.NaN : Medians.of(known);
    }

    /** Compares round by round, which cancels whatever drifts slowly, such as the clocks or the scene. */
    Saving savingAgainst(Variant unchanged) {
        OverrideKind override = Objects.requireNonNull(kind);
        if (refused()) {
            return Saving.refused(override, refusal);
        }
        double[] savings = IntStream.range(0, nanosByRound.length)
                .mapToDouble(round -> unchanged.nanosByRound[round] - nanosByRound[round])
                .filter(Double::isFinite)
                .toArray();
        Estimate saving = savings.length == 0 ? null : Medians.estimate(savings, Medians.USUAL_CONFIDENCE);
        if (saving == null || Double.isNaN(saving.low())) {
            return Saving.refused(override, "too few rounds were timed: " + whyUntimed);
        }
        return new Saving(override, saving, savings.length, "");
    }
}
