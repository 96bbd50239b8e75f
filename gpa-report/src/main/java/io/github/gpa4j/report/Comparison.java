package io.github.gpa4j.report;

import io.github.gpa4j.report.internal.compare.Comparer;
import io.github.gpa4j.report.internal.compare.Differences;
import io.github.gpa4j.report.internal.compare.DifferencesText;
import io.github.gpa4j.report.internal.html.ComparisonPage;
import io.github.gpa4j.report.internal.shared.files.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whether a program became more expensive from one build to the next. Immutable; {@code toString} gives the changes,
 * the samples that appeared or vanished, and the warnings.
 *
 * <p>A regression is a cost that rose by more than both a threshold and the noise, and by enough to matter to the
 * frame. The costs are the frame time and its slow tail, GPU times, cycles, bytes, the memory of GL objects, and exact
 * counts such as vertices and draws. A GPU time that rose only because the GPU waited for Java is no regression.
 *
 * <p>With several reports on a side, the noise is how they differ from each other. With one, it is judged from within
 * each recording, which cannot show all that differs between runs, such as the GPU's temperature.
 */
public final class Comparison {
    private final Differences differences;
    private final List<Report> reports;

    private Comparison(Differences differences, List<Report> reports) {
        this.reports = reports;
        this.differences = differences;
    }

    /**
     * Reads and compares two reports.
     *
     * @param maxRegression the rise that is allowed, as a fraction: 0.05 for 5%
     * @param only if any are given, the only measures to compare, each taken as a cost: counter names, patterns with
     *     {@code *}, {@code FrameTime}, {@code CPUTime}, {@code GLTime}, {@code GLCalls}, {@code Draws} or
     *     {@code GLMemory}, with {@code Vulkan} in place of {@code GL} for a Vulkan game
     * @throws IllegalArgumentException if the fraction is negative, a measure is in neither report, or they have no
     *     trustworthy value in common
     * @throws IOException if a recording is foreign or newer, or reading fails
     */
    public static Comparison of(Report before, Report after, double maxRegression, String... only) throws IOException {
        return of(List.of(before), List.of(after), maxRegression, only);
    }

    /**
     * Reads and compares several runs of each build, which measures how much runs differ by chance. Five on each side
     * are a good number: from there on, one disturbed run is left out. Otherwise as
     * {@link #of(Report, Report, double, String...)}.
     *
     * @throws IllegalArgumentException also if a side has no report
     * @throws IOException if a recording is foreign or newer, or reading fails
     */
    public static Comparison of(List<Report> before, List<Report> after, double maxRegression, String... only)
            throws IOException {
        if (before.isEmpty() || after.isEmpty()) {
            throw new IllegalArgumentException("There is nothing to compare; give at least one report for each side.");
        }
        if (!Double.isFinite(maxRegression) || maxRegression < 0) {
            throw new IllegalArgumentException(
                    "The allowed regression is " + maxRegression + "; give a fraction of 0 or more, such as 0.05.");
        }
        Differences differences = new Comparer(maxRegression, List.of(only))
                .compare(
                        before.stream().map(Report::asComparedRun).toList(),
                        after.stream().map(Report::asComparedRun).toList());
        return new Comparison(
                differences, Stream.concat(before.stream(), after.stream()).toList());
    }

    /** Returns whether any cost rose by more than both the threshold and the noise. */
    public boolean regressed() {
        return !differences.regressions().isEmpty();
    }

    /** Returns a sentence for each thing that weakens the comparison, such as different devices or too few values. */
    public List<String> warnings() {
        return differences.warnings();
    }

    /**
     * Writes a page with the frame times of both sides and the ranked changes. It needs no other file and no network.
     * The file is replaced only once all of it has been written.
     *
     * @throws IllegalArgumentException if the file is one of the recordings, or is named like one
     * @throws IOException if it cannot be written
     */
    public void writePage(Path target) throws IOException {
        for (Report report : reports) {
            report.checkTarget(target);
        }
        OutputFile.write(target, out -> {
            ComparisonPage.write(differences, out);
            return target;
        });
    }

    @Override
    public String toString() {
        return new DifferencesText(differences).toString();
    }
}
