package io.github.gpa4j.report;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.Results;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.compare.ComparedRun;
import io.github.gpa4j.report.internal.export.CsvExport;
import io.github.gpa4j.report.internal.export.CsvRenderer;
import io.github.gpa4j.report.internal.export.TextReport;
import io.github.gpa4j.report.internal.export.TraceExport;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.html.ReportData;
import io.github.gpa4j.report.internal.jfr.FlightEvents;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.EntrySource;
import io.github.gpa4j.report.internal.model.LiveSource;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.files.OutputFile;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.CallTables;
import io.github.gpa4j.report.internal.tables.Detail;
import io.github.gpa4j.report.internal.tables.FindingTables;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A recording, or live results, ready to be written as text, CSV, a trace or a page. Immutable.
 *
 * <pre>{@code
 * Report.of(Path.of("game.gpa")).write(Report.Format.HTML, Path.of("game.html"));
 * }</pre>
 *
 * <p>A recording is streamed, so the heap needed does not grow with its length. Output is the same in every locale.
 * Suspect, undefined and missing values are counted, and enter no statistic. Reading and writing wait for the disk:
 * keep them off the render thread.
 */
public final class Report {
    private final EntrySource source;
    private final @Nullable Path file;
    private final Part part;
    private final double targetPixels;
    private final DoubleConsumer progress;

    private Report(EntrySource source, @Nullable Path file, Part part, double targetPixels, DoubleConsumer progress) {
        this.source = source;
        this.file = file;
        this.part = part;
        this.targetPixels = targetPixels;
        this.progress = progress;
    }

    /**
     * Returns the report of a recording, as far as it has been written now. Its lines are read when the report is used.
     *
     * @throws IOException if there is no such file
     */
    public static Report of(Path recording) throws IOException {
        return new Report(RecordingFile.at(recording), recording, Part.ALL, Double.NaN, done -> {});
    }

    /**
     * Returns the report of a session or a frame's snapshot, or of several repeats of one.
     *
     * @throws IllegalArgumentException if there are none
     */
    public static Report of(Results... results) {
        if (results.length == 0) {
            throw new IllegalArgumentException("There is nothing to report; give at least one set of results.");
        }
        return new Report(new LiveSource(List.of(results)), null, Part.ALL, Double.NaN, done -> {});
    }

    /** Returns a report of the GL call statistics alone, which the agent records, for text or CSV. */
    public Report calls() {
        return new Report(source, file, Part.CALLS, targetPixels, progress);
    }

    /**
     * Returns a report of the findings alone, for text or CSV: the causes of lost time or memory, dearest first. The
     * CSV starts with the columns {@code finding} and {@code where}, and has no rows if nothing was found.
     */
    public Report findings() {
        return new Report(source, file, Part.FINDINGS, targetPixels, progress);
    }

    /** Returns a report of everything, whose text shows only the first rows of long tables. Other formats are whole. */
    public Report folded() {
        return new Report(source, file, Part.FOLDED, targetPixels, progress);
    }

    /**
     * Returns a report that knows the size in pixels of what the samples draw to, so that it can find overdraw. The
     * agent's passes have their own sizes.
     *
     * @throws IllegalArgumentException if a side is not positive
     */
    public Report withTargetSize(int width, int height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("A target cannot be " + width + "x" + height + "; give it in pixels.");
        }
        return new Report(source, file, part, (double) width * height, progress);
    }

    /** Returns a report that tells a listener, often, how much of the work is done: from 0 to 1. */
    public Report withProgress(DoubleConsumer listener) {
        return new Report(source, file, part, targetPixels, Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Writes the report to a file in UTF-8. The file is replaced only once all of it has been written.
     *
     * @return the warnings, as {@link #write(Format, Writer)} does
     * @throws IllegalArgumentException if the file is the recording itself, or is named like one
     * @throws IOException if the recording is foreign or newer, or either file fails
     */
    public List<String> write(Format format, Path target) throws IOException {
        checkTarget(target);
        return OutputFile.write(target, out -> write(format, out));
    }

    /** Refuses to let a report replace a recording. */
    void checkTarget(Path target) throws IOException {
        if (file != null && Files.exists(target) && Files.isSameFile(file, target)) {
            throw new IllegalArgumentException(
                    "Cannot write the report over its own recording, " + file + ". Name another file.");
        }
        if (Names.key(target.toString()).endsWith(".gpa")) {
            throw new IllegalArgumentException(
                    "Cannot write a report to " + target + ", since .gpa names a recording. Name another file.");
        }
    }

    /**
     * Writes the report, and leaves the writer open. Nothing is written before the whole recording has been checked.
     *
     * @return a sentence for each thing that its reader must know, such as a cut in the recording or dropped frames
     * @throws IllegalArgumentException after {@link #calls} or {@link #findings}, for another format; or after
     *     {@code calls} for a recording that has none
     * @throws IOException if the recording is foreign or newer, or reading or writing fails
     */
    public List<String> write(Format format, Writer out) throws IOException {
        boolean partial = part == Part.CALLS || part == Part.FINDINGS;
        if (partial && format != Format.TEXT && format != Format.CSV) {
            throw new IllegalArgumentException("The " + Values.word(part) + " alone can be written as text or csv. The "
                    + Values.word(format) + " of the whole recording includes them.");
        }
        boolean onePass = partial || format == Format.TEXT;
        Summary summary = Summary.of(source, onePass ? progress : done -> progress.accept(done / 2));
        summary.assumeTargetPixels(targetPixels);
        if (part == Part.CALLS) {
            writeCalls(summary, format, out);
        } else if (part == Part.FINDINGS) {
            writeFindings(summary, format, out);
        } else {
            switch (format) {
                case TEXT -> out.write(TextReport.of(summary, part == Part.FOLDED ? Detail.FOLDED : Detail.TEXT));
                case CSV -> playAgain(new CsvExport(summary, out));
                case TRACE -> playAgain(new TraceExport(summary, out));
                case HTML -> playAgain(ReportData.inPage(source.name(), summary, out));
            }
        }
        out.flush();
        return summary.warnings();
    }

    /**
     * Commits JDK Flight Recorder events to whatever flight recordings are running. Live results are placed at the time
     * they were measured; a recording's events, which are on another clock, at the time of this call.
     *
     * @throws GpaException if this runtime lacks the {@code jdk.jfr} module
     * @throws IOException if the recording is foreign or newer, or reading fails
     */
    public void commitFlightEvents() throws IOException {
        source.play(FlightEvents.sink(file == null).orElseThrow(() -> new GpaException(FlightEvents.ABSENT)), progress);
    }

    ComparedRun asComparedRun() {
        return new ComparedRun(source, progress);
    }

    private void writeCalls(Summary summary, Format format, Writer out) throws IOException {
        CallSummary total = summary.agent()
                .total()
                .orElseThrow(() -> new IllegalArgumentException(source.name()
                        + " holds no GL call statistics. The agent records them: gpa run --out FILE -- java ..."));
        if (format == Format.CSV) {
            CsvRenderer.write(CallTables.functionsForCsv(total), out);
        } else {
            out.write(TextReport.calls(summary));
        }
    }

    private static void writeFindings(Summary summary, Format format, Writer out) throws IOException {
        if (format == Format.CSV) {
            CsvRenderer.write(FindingTables.table(summary), out);
        } else {
            out.write(TextReport.findings(summary));
        }
    }

    private void playAgain(EntrySink sink) throws IOException {
        source.play(sink, done -> progress.accept((1 + done) / 2));
        sink.end();
    }

    /** What a report covers. */
    private enum Part {
        ALL,
        FOLDED,
        CALLS,
        FINDINGS
    }

    /** What a report can be written as. */
    public enum Format {
        /** Tables for people to read. */
        TEXT,
        /** A row for each sample of each frame or set of results. */
        CSV,
        /** Chrome trace JSON, which Perfetto opens. */
        TRACE,
        /** One page that needs no other file and no network. */
        HTML
    }
}
