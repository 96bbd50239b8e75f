package io.github.gpa4j.cli.report;

import io.github.gpa4j.cli.Progress;
import io.github.gpa4j.report.Comparison;
import io.github.gpa4j.report.Report;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fails a build on a recording that is more expensive than an earlier one. */
@Command(
        name = "compare",
        description = "Compare the recordings of two builds, and exit 1 if a cost rose by more than both the threshold "
                + "and the noise. Five runs of each build, in a folder each, show how much runs differ by chance.",
        footer = {
            "",
            "Examples:",
            "  gpa compare main.gpa branch.gpa --max-regression 5%%",
            "  gpa compare runs/main runs/branch"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class CompareCommand implements Callable<Integer> {
    /** The sign is required, since 0.05 could mean either 5% or a twentieth of one. */
    private static final Pattern PERCENTAGE = Pattern.compile("(\\d{1,9}(?:[.,]\\d{1,2})?|\\d{0,9}\\.\\d{1,9}) ?%");

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD", description = "The recording to compare against, or a folder of them.")
    private Path before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The recording to judge, or a folder of them.")
    private Path after;

    @Option(
            names = "--max-regression",
            paramLabel = "PERCENT",
            description = "The rise that is allowed, with its percent sign. The default is 5%%.")
    private String maxRegression = "5%";

    @Option(
            names = "--only",
            paramLabel = "MEASURE",
            split = ",",
            description = "Compare only these, and take each as a cost: counter names, patterns with *, FrameTime, "
                    + "CPUTime, GLTime, GLCalls, Draws or GLMemory; or VulkanTime, VulkanCalls, VulkanMemory.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE.html",
            description = "Also write a page with the frame times of both and the ranked changes.")
    private @Nullable Path page;

    @Override
    public Integer call() throws IOException {
        double fraction = fraction();
        if (page != null && page.toString().matches("(?is).*\\.(csv|json|txt)")) {
            throw new IllegalArgumentException("--out writes a page, so give it a name that ends in .html.");
        }
        Comparison comparison;
        try (Progress progress = Progress.on(spec.commandLine().getErr())) {
            comparison = Comparison.of(
                    reports(before, progress), reports(after, progress), fraction, only.toArray(String[]::new));
        }
        spec.commandLine().getOut().print(comparison);
        if (page != null) {
            comparison.writePage(page);
        }
        return comparison.regressed() ? 1 : 0;
    }

    private static List<Report> reports(Path build, Progress progress) throws IOException {
        List<Report> reports = new ArrayList<>();
        for (Path file : Files.isDirectory(build) ? recordingsIn(build) : List.of(build)) {
            reports.add(Report.of(file).withProgress(done -> progress.show("Reading " + file.getFileName(), done)));
        }
        return reports;
    }

    /** Hidden files are left out, such as the one that macOS puts beside each file in an archive. */
    private static List<Path> recordingsIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[!.]*.{gpa,GPA}")) {
            entries.forEach(files::add);
        }
        if (files.isEmpty()) {
            throw new IllegalArgumentException(
                    folder + " holds no .gpa file. Name a recording, or a folder with the runs of one build.");
        }
        Collections.sort(files);
        return files;
    }

    private double fraction() {
        Matcher percentage = PERCENTAGE.matcher(maxRegression.strip());
        if (!percentage.matches()) {
            throw new IllegalArgumentException("--max-regression is '" + maxRegression
                    + "'; give a percentage of 0 or more with its sign, such as 5% or 2.5%.");
        }
        return new BigDecimal(percentage.group(1).replace(',', '.'))
                .movePointLeft(2)
                .doubleValue();
    }
}
