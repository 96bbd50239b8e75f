package io.github.gpa4j.report.internal.shared.experiments;

import io.github.gpa4j.GpuBenchmark.Estimate;
import java.util.List;
import java.util.Optional;

/**
 * The experiments on one pass. Times are nanoseconds of {@code GPUTime} in the pass's draws, in one frame.
 *
 * @param pass the name of the pass
 * @param unchangedNanos the median time of the unchanged pass, or NaN if it was not timed
 * @param estimated whether the times rest on estimates
 * @param savings what each override saved
 * @param refusal why the pass could take no experiment at all, in words that follow "since"; otherwise empty
 */
public record PassExperiments(
        String pass, double unchangedNanos, boolean estimated, List<Saving> savings, String refusal) {
    /** Copies the list. */
    public PassExperiments {
        savings = List.copyOf(savings);
    }

    /** Returns the entry of a pass that could take no experiment. */
    public static PassExperiments refused(String pass, String reason) {
        return new PassExperiments(pass, Double.NaN, false, List.of(), reason);
    }

    /** Returns what an override saved, if that was measured. */
    public Optional<Estimate> saving(OverrideKind override) {
        return savings.stream()
                .filter(saving -> saving.override() == override && saving.measured())
                .map(Saving::nanos)
                .findFirst();
    }

    /**
     * What one override saved.
     *
     * @param override the override
     * @param nanos the median over the rounds of the unchanged time less the changed one, with its 95% interval
     * @param rounds in how many rounds both were timed
     * @param refusal why there is no figure, in words that follow "since"; otherwise empty
     */
    public record Saving(OverrideKind override, Estimate nanos, int rounds, String refusal) {
        /** Returns the entry of an override that gave no figure. */
        public static Saving refused(OverrideKind override, String reason) {
            return new Saving(override, new Estimate(Double.NaN, Double.NaN, Double.NaN), 0, reason);
        }

        /** Returns whether there is a figure, with its interval. */
        public boolean measured() {
            return refusal.isEmpty() && !Double.isNaN(nanos.median() + nanos.low() + nanos.high());
        }
    }
}
