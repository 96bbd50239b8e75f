package io.github.gpa4j.report;

import io.github.gpa4j.report.internal.compare.Differences;
import java.io.IOException;
import java.util.List;

/**
 * Whether a program became more expensive from one report to the next. Immutable; {@code toString} gives the changes,
 * the samples that appeared or vanished, and the warnings.
 *
 * <p>A regression is a cost that rose by more than both a threshold and the noise. The costs are the frame time, GPU
 * times, cycles, bytes, and exact counts such as vertices and draws. The noise is judged from within each recording,
 * allowing for frames that resemble their neighbours; it cannot show what differs between two runs as a whole, such as
 * the GPU's temperature.
 */
public final class Comparison {
    private final Differences differences;

    private Comparison(Differences differences) {
        this.differences = differences;
    }

    /**
     * Reads and compares two reports.
     *
     * @param maxRegression the rise that is allowed, as a fraction: 0.05 for 5%
     * @param only if any are given, the only measures to compare, each taken as a cost: counter names, patterns with
     *     {@code *}, {@code FrameTime}, {@code CPUTime}, {@code GLTime}, {@code GLCalls} or {@code Draws}
     * @throws IllegalArgumentException if the fraction is negative, a measure is in neither report, or they have no
     *     trustworthy value in common
     * @throws IOException if a recording is foreign or newer, or reading fails
     */
    public static Comparison of(Report before, Report after, double maxRegression, String... only) throws IOException {
        if (!Double.isFinite(maxRegression) || maxRegression < 0) {
            throw new IllegalArgumentException(
                    "The allowed regression is " + maxRegression + "; give a fraction of 0 or more, such as 0.05.");
        }
        return new Comparison(new Differences(before.measured(), after.measured(), maxRegression, List.of(only)));
    }

    /** Returns whether any cost rose by more than both the threshold and the noise. */
    public boolean regressed() {
        return differences.regressed();
    }

    /** Returns a sentence for each thing that weakens the comparison, such as different devices or too few values. */
    public List<String> warnings() {
        return differences.warnings();
    }

    @Override
    public String toString() {
        return differences.text();
    }
}
