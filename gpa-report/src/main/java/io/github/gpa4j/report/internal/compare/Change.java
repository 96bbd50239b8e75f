package io.github.gpa4j.report.internal.compare;

import java.util.Comparator;

/**
 * How one quantity differs between two builds.
 *
 * @param quantity what is compared; a cost is for each frame, or each set of results
 * @param before its figure in the old build
 * @param after its figure in the new one
 * @param estimated whether any value behind it is an estimate
 * @param noise the change that chance could make
 * @param impact the size of the change as a share of the old frame's cost, or of the old figure if that is no part of
 *     the frame's cost
 * @param outcome what the change means for the build
 */
public record Change(
        Quantity quantity,
        double before,
        double after,
        boolean estimated,
        Noise noise,
        double impact,
        Outcome outcome) {
    /** By outcome, and within each the change that matters most first. Unchanged figures keep their order. */
    static final Comparator<Change> RANKING = Comparator.comparing(Change::outcome)
            .thenComparingDouble(change -> change.outcome == Outcome.SAME ? 0 : -change.impact);

    /** Returns whether the figure rose. */
    public boolean rose() {
        return after > before;
    }

    /** What a change means for the build, from the most important to the least. */
    public enum Outcome {
        /** A cost rose by more than both the threshold and the noise. */
        REGRESSED,
        /** A cost fell by more than both. */
        IMPROVED,
        /** A GPU time changed, but the GPU's work did not: it waited more, or less, for the render thread. */
        WAITING,
        /** Something that is not judged changed by more than both. */
        CHANGED,
        /** There are too few values to tell the change from noise. */
        TOO_FEW,
        /** Chance could make the change. */
        NOISE,
        /** The change passes the threshold, but is too small a part of the frame to matter. */
        TOO_SMALL,
        /** The change is within the threshold. */
        SAME
    }
}
