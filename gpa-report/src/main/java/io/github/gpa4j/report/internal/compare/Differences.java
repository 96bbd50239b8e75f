package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.report.internal.compare.Change.Outcome;
import java.util.List;

/**
 * All that differs between two builds, as data for any kind of output. {@link Comparer} makes it.
 *
 * @param threshold the rise that is allowed, as a fraction
 * @param oldRuns how many recordings the old build has
 * @param newRuns how many the new one has
 * @param alignment what placed a frame in its run
 * @param changes every quantity that both have, with the regression that matters most first
 * @param appeared the samples that only the new build has
 * @param vanished the samples that only the old build has
 * @param warnings a sentence for each thing that weakens the comparison
 * @param runs the frames of the old build's recordings, and then of the new one's
 */
public record Differences(
        double threshold,
        int oldRuns,
        int newRuns,
        Alignment alignment,
        List<Change> changes,
        List<Scope> appeared,
        List<Scope> vanished,
        List<String> warnings,
        List<RunOutline> runs) {
    /** Returns the changes that fail the build. */
    public List<Change> regressions() {
        return changes.stream()
                .filter(change -> change.outcome() == Outcome.REGRESSED)
                .toList();
    }
}
