package io.github.gpa4j.report.internal.export;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.table.Marks;
import io.github.gpa4j.internal.shared.table.TextTable;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.FrameSeries;
import io.github.gpa4j.report.internal.summary.MemoryPoint;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.CallTables;
import io.github.gpa4j.report.internal.tables.FrameMeasure;
import io.github.gpa4j.report.internal.tables.ObjectTables;
import io.github.gpa4j.report.internal.tables.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a terminal. */
public final class TextReport {
    private static final List<String> FIGURES = List.of("mean", "median", "p95", "p99", "max", "values", "left out");
    private static final int MAX_SLOWEST = 5;
    private static final int MAX_TRACED = 20;
    private static final int MAX_BRIEF_SAMPLES = 40;

    private final Summary summary;
    private final boolean brief;
    private final List<String> parts = new ArrayList<>();

    private TextReport(Summary summary, boolean brief) {
        this.summary = summary;
        this.brief = brief;
    }

    /** Returns everything. */
    public static String of(Summary summary) {
        return new TextReport(summary, false).everything();
    }

    /** Returns everything, but of a large tree of samples only the dearest. */
    public static String brief(Summary summary) {
        return new TextReport(summary, true).everything();
    }

    /** Returns the GL calls alone. */
    public static String calls(Summary summary) {
        TextReport report = new TextReport(summary, false);
        report.addHeading();
        report.addCalls();
        return String.join("\n", report.parts);
    }

    private String everything() {
        addHeading();
        if (summary.isEmpty()) {
            parts.add("Nothing was measured: there is no frame and no result.\n");
        }
        addFrames();
        summary.trees().forEach(this::addSamples);
        addDoubts();
        addMemory();
        addCalls();
        ObjectTables.of(summary.agent()).forEach(section -> parts.add(section.text()));
        return String.join("\n", parts);
    }

    private void addHeading() {
        TextTable facts = new TextTable(2)
                .row("Device:", summary.platform().toString())
                .row("Clocks:", summary.platform().clocksInWords());
        if (!summary.header().started().isEmpty()) {
            facts.row("Started:", summary.header().started());
        }
        summary.warnings().forEach(warning -> facts.row("Warning:", warning));
        parts.add(facts.toString());
    }

    private void addFrames() {
        FrameSeries frames = summary.frames();
        if (frames.count() == 0) {
            return;
        }
        TextTable table = new TextTable(1).row(join(List.of("In a frame"), FIGURES));
        for (FrameMeasure measure : FrameMeasure.of(summary)) {
            table.row(join(List.of(measure.name()), figures(measure.unit(), measure.values())));
        }
        String absent = frames.absent() == 0 ? "" : ", and " + count(frames.absent()) + " dropped, paused or not kept";
        parts.add(Section.heading("Frames: " + count(frames.count()) + absent)
                + summary.verdict().map(verdict -> verdict + "\n").orElse("")
                + slowest("Slowest: ", frames, false)
                + slowest("Slowest of those that read hardware counters, which are left out below: ", frames, true)
                + "\n"
                + table);
    }

    private static String slowest(String lead, FrameSeries frames, boolean disturbed) {
        String list = frames.points().stream()
                .filter(point -> point.disturbed() == disturbed)
                .sorted(Comparator.comparingLong(point -> -point.durationNanos()))
                .limit(disturbed ? 1 : MAX_SLOWEST)
                .map(point -> "#" + point.index() + " " + Unit.NANOSECONDS.format((double) point.durationNanos()))
                .collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : lead + list + "\n";
    }

    private void addSamples(SampleTree tree) {
        List<SampleTree.Branch> samples = tree.samples();
        String title = tree.label().isEmpty() ? "Samples" : "Results: " + tree.label();
        boolean cut = brief && samples.size() > MAX_BRIEF_SAMPLES;
        Optional<Capture> only = summary.firstResults(tree.label()).filter(first -> tree.captures() == 1 && !cut);
        if (only.isPresent()) {
            parts.add(Section.heading(title) + only.orElseThrow().asResults(summary.platform()));
        } else if (!samples.isEmpty()) {
            String repeats = tree.label().isEmpty() ? "" : ", " + count(tree.captures()) + " measured";
            String which = cut ? " (the highest " + MAX_BRIEF_SAMPLES + " of " + count(samples.size()) + ")" : "";
            parts.add(Section.heading(title + repeats + which)
                    + "Values include a sample's children, and 'own' does not. ~ marks an estimate.\n");
            tree.counters().forEach(counter -> parts.add(counterTable(samples, counter, cut)));
        }
        addBusiestUnits(tree, samples);
    }

    private static String counterTable(List<SampleTree.Branch> samples, Counter counter, boolean cut) {
        Stream<SampleTree.Branch> shown = samples.stream();
        if (cut) {
            // NaN sorts last.
            shown = shown.sorted(Comparator.comparingDouble(
                            sample -> -sample.own(counter).mean()))
                    .limit(MAX_BRIEF_SAMPLES);
        }
        TextTable table = new TextTable(1).row(join(List.of(counter.name(), "own mean"), FIGURES));
        shown.forEach(sample -> {
            Distribution own = sample.own(counter);
            table.row(join(
                    List.of(cut ? sample.path() : indented(sample), figure(counter.unit(), own, own.mean())),
                    figures(counter.unit(), sample.inclusive(counter))));
        });
        return table.toString();
    }

    private void addBusiestUnits(SampleTree tree, List<SampleTree.Branch> samples) {
        List<List<String>> rows = samples.stream()
                .flatMap(sample -> tree.busiestUnit(sample).map(unit -> List.of(sample.path(), unit)).stream())
                .limit(brief ? MAX_BRIEF_SAMPLES : Long.MAX_VALUE)
                .toList();
        if (!rows.isEmpty()) {
            TextTable table = new TextTable(2).row("Sample", "Busiest unit");
            rows.forEach(table::row);
            parts.add(table.toString());
        }
    }

    /** The table of a single set of results gives its own reasons. */
    private void addDoubts() {
        if (summary.trees().stream().noneMatch(tree -> tree.label().isEmpty() || tree.captures() > 1)) {
            return;
        }
        TextTable table = new TextTable(3).row("Counter", "status", "reason", "values");
        boolean any = false;
        for (CounterUse use : summary.counters()) {
            use.doubts()
                    .forEach((doubt, values) -> table.row(
                            use.counter().name(), Values.word(doubt.status()), doubt.reason(), count(values)));
            any |= !use.doubts().isEmpty();
        }
        if (any) {
            parts.add(
                    Section.heading("Doubts") + "Only measured and estimated values enter the statistics.\n\n" + table);
        }
    }

    private void addMemory() {
        List<MemoryPoint> points = summary.memory();
        TextTable table = new TextTable(1).row("", "least", "most");
        boolean any = addRange(table, "In use, by all programs", points, MemoryPoint::used);
        any |= addRange(table, "Free", points, MemoryPoint::free);
        if (any) {
            parts.add(Section.heading("GPU memory") + table);
        }
    }

    private static boolean addRange(
            TextTable table, String name, List<MemoryPoint> points, ToDoubleFunction<MemoryPoint> figure) {
        DoubleSummaryStatistics range =
                points.stream().mapToDouble(figure).filter(Double::isFinite).summaryStatistics();
        if (range.getCount() > 0) {
            table.row(name, Unit.BYTES.format(range.getMin()), Unit.BYTES.format(range.getMax()));
        }
        return range.getCount() > 0;
    }

    private void addCalls() {
        AgentFindings agent = summary.agent();
        agent.callSummaries().forEach(calls -> parts.add(CallTables.of(calls).text()));
        if (agent.tracedCount() > 0) {
            parts.add(CallTables.traced(agent, MAX_TRACED, summary.origin()).text());
        }
    }

    private static List<String> figures(Unit unit, Distribution values) {
        return join(
                values.figures().stream()
                        .map(figure -> figure(unit, values, figure))
                        .toList(),
                List.of(count(values.count()), count(values.leftOut())));
    }

    private static String figure(Unit unit, Distribution values, double figure) {
        return Marks.figure(unit, figure, values.estimated());
    }

    private static String indented(SampleTree.Branch sample) {
        return "  ".repeat(sample.depth()) + sample.name();
    }

    private static String count(long count) {
        return Unit.ITEMS.format((double) count);
    }

    private static List<String> join(List<String> first, List<String> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }
}
