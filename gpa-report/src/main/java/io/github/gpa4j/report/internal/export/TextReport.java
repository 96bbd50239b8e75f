package io.github.gpa4j.report.internal.export;

import io.github.gpa4j.internal.shared.table.FactList;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.Detail;
import io.github.gpa4j.report.internal.tables.FindingTables;
import io.github.gpa4j.report.internal.tables.Topic;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a terminal. */
public final class TextReport {
    private TextReport() {}

    /** Returns everything. */
    public static String of(Summary summary) {
        return everything(summary, Detail.TEXT);
    }

    /** Returns everything, but of a large tree of samples only the most expensive. */
    public static String brief(Summary summary) {
        return everything(summary, Detail.BRIEF);
    }

    /** Returns the GL calls alone. */
    public static String calls(Summary summary) {
        return facts(summary) + sections(summary, Detail.TEXT, Topic.CALLS, Topic.TRACED);
    }

    /** Returns the findings alone. */
    public static String findings(Summary summary) {
        return facts(summary) + "\n" + FindingTables.section(summary);
    }

    private static String everything(Summary summary, Detail detail) {
        String empty = summary.isEmpty() ? "\nNothing was measured: there is no frame and no result.\n" : "";
        return facts(summary) + empty + sections(summary, detail, Topic.values());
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
