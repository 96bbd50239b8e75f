package io.github.gpa4j.report.internal.export;

import io.github.gpa4j.internal.shared.table.FactList;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.CallTables;
import io.github.gpa4j.report.internal.tables.Detail;
import io.github.gpa4j.report.internal.tables.Topic;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a terminal. */
public final class TextReport {
    private TextReport() {}

    /** Returns every topic, the answer first. */
    public static String of(Summary summary, Detail detail) {
        String end = detail == Detail.FOLDED
                ? "\nLong tables are cut short here; gpa report --full shows them whole.\n"
                : "";
        return facts(summary) + emptiness(summary) + sections(summary, detail, Topic.values()) + end;
    }

    /** Returns one screen. The findings come last, since a terminal shows the end. */
    public static String screen(Summary summary) {
        String calls = summary.agent()
                .total()
                .map(total -> "\n" + CallTables.shortly(total))
                .orElse("");
        String warnings = summary.warnings().stream()
                .map(warning -> "Warning: " + Names.printable(warning) + "\n")
                .collect(Collectors.joining());
        return "Device: " + Names.printable(summary.platform().toString()) + "\n"
                + warnings
                + emptiness(summary)
                + calls
                + sections(summary, Detail.SCREEN, Topic.VERDICT, Topic.PASSES, Topic.EXPERIMENTS, Topic.FINDINGS)
                + "\nFor every table, run with --full; for a page, with --out FILE and then gpa report.\n";
    }

    /** Returns the samples of one of the agent's intervals, and last its verdict; empty if it has no frames. */
    public static String interval(Summary summary) {
        String cut = summary.warnings().isEmpty()
                ? ""
                : "There is room for only the first samples here. A recording has all.\n";
        return sections(summary, Detail.FOLDED, Topic.SAMPLES) + cut + sections(summary, Detail.FOLDED, Topic.VERDICT);
    }

    /** Returns the GL calls alone. */
    public static String calls(Summary summary) {
        return facts(summary) + sections(summary, Detail.TEXT, Topic.CALLS, Topic.TRACED);
    }

    /** Returns the verdict and the findings alone. */
    public static String findings(Summary summary) {
        return facts(summary) + emptiness(summary) + sections(summary, Detail.TEXT, Topic.VERDICT, Topic.FINDINGS);
    }

    private static String emptiness(Summary summary) {
        return summary.isEmpty() ? "\nNothing was measured: there is no frame and no result.\n" : "";
    }

    private static Table facts(Summary summary) {
        FactList facts = new FactList(0)
                .add("Device:", summary.platform().toString())
                .add("Clocks:", summary.platform().clocksInWords());
        if (!summary.header().started().isEmpty()) {
            facts.add("Started:", summary.header().started());
        }
        summary.warnings().forEach(warning -> facts.add("Warning:", warning));
        return facts.table();
    }

    private static String sections(Summary summary, Detail detail, Topic... topics) {
        return Stream.of(topics)
                .flatMap(topic -> topic.sections(summary, detail).stream())
                .map(section -> "\n" + section)
                .collect(Collectors.joining());
    }
}
