package io.github.gpa4j.cli.report;

import io.github.gpa4j.cli.Progress;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.Report;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a recording as text, CSV, a trace or a page. */
@Command(
        name = "report",
        description = "Show a recording as text, CSV, a Chrome trace or an HTML page.",
        footer = {"", "Example:", "  gpa report game.gpa --out game.html"})
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class ReportCommand implements Callable<Integer> {
    private static final Map<String, Report.Format> FORMATS_BY_ENDING = Map.of(
            "csv", Report.Format.CSV,
            "json", Report.Format.TRACE,
            "html", Report.Format.HTML,
            "htm", Report.Format.HTML);

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The recording (.gpa).")
    private Path recording;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, csv, trace or html. The default goes by the ending of --out (.csv, .json, .html), "
                    + "and is otherwise text.")
    private Report.@Nullable Format format;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "Write to this file instead of standard output.")
    private @Nullable Path out;

    @Option(names = "--calls", description = "Only the GL call statistics that the agent recorded, as text or csv.")
    private boolean calls;

    @Option(names = "--findings", description = "Only the causes of lost time or memory, as text or csv.")
    private boolean findings;

    @Option(names = "--full", description = "Show every row of the text's long tables.")
    private boolean full;

    @Option(
            names = "--target-size",
            paramLabel = "WxH",
            description = "What the samples draw to, for finding overdraw. The agent records this itself.")
    private @Nullable String targetSize;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Report report = report();
        List<String> warnings;
        try (Progress progress = Progress.on(err)) {
            warnings = out == null
                    ? print(report, progress)
                    : report.withProgress(done -> show(progress, done)).write(format(), out);
        }
        // Text carries its own warnings, and a terminal need not show them twice.
        if (out != null || format() != Report.Format.TEXT || !Progress.onTerminal()) {
            warnings.forEach(warning -> err.println("gpa: warning: " + Names.printable(warning)));
        }
        return 0;
    }

    private Report report() throws IOException {
        if (calls && findings) {
            throw new ParameterException(spec.commandLine(), "Give --calls or --findings, not both.");
        }
        Report whole = Report.of(recording);
        if (targetSize != null) {
            Size size = Size.parse(targetSize);
            whole = whole.withTargetSize(size.width(), size.height());
        }
        if (findings) {
            return whole.findings();
        }
        if (calls) {
            return whole.calls();
        }
        return full ? whole : whole.folded();
    }

    private List<String> print(Report report, Progress progress) throws IOException {
        StandardOutput target = new StandardOutput(spec.commandLine().getOut(), progress);
        boolean shared = progress.sharesTheScreen();
        return report.withProgress(done -> {
                    if (!shared || !target.begun()) {
                        show(progress, done);
                    }
                })
                .write(format(), new BufferedWriter(target));
    }

    private void show(Progress progress, double done) {
        progress.show("Reading " + recording.getFileName(), done);
    }

    private Report.Format format() {
        if (format != null) {
            return format;
        }
        String name = out == null ? "" : out.toString().toLowerCase(Locale.ROOT);
        return FORMATS_BY_ENDING.getOrDefault(name.substring(name.lastIndexOf('.') + 1), Report.Format.TEXT);
    }
}
