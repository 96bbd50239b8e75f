package io.github.gpa4j.fuzz;

import io.github.gpa4j.report.Comparison;
import io.github.gpa4j.report.Report;
import io.github.gpa4j.report.internal.shared.RecordedPrograms;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;

/** Reads a recording into every format, and compares it with itself. */
public final class RecordingTarget {
    private RecordingTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Path file = Checks.asFile(bytes);
        Report report;
        try {
            report = Report.of(file);
            report.write(Report.Format.TEXT, Writer.nullWriter());
        } catch (IOException refusal) {
            Checks.requireNamesTheFile(refusal);
            return;
        }
        for (Report.Format format : Report.Format.values()) {
            report.write(format, Writer.nullWriter());
        }
        report.withTargetSize(64, 64).findings().write(Report.Format.CSV, Writer.nullWriter());
        report.folded().write(Report.Format.TEXT, Writer.nullWriter());
        RecordedPrograms.in(file).table();
        try {
            if (Comparison.of(report, report, 0).regressed()) {
                throw new AssertionError("A recording regressed against itself.");
            }
        } catch (IllegalArgumentException nothingToCompare) {
            Checks.requireOurOwn(nothingToCompare);
        }
    }
}
