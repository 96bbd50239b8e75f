package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.summary.CounterUse;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How many of each counter's values are not plainly measured, and why. */
public final class DoubtTables {
    private DoubtTables() {}

    static List<Section> of(Summary summary) {
        // The table of a single set of results gives its own reasons.
        boolean statistics =
                summary.trees().stream().anyMatch(tree -> tree.label().isEmpty() || tree.captures() > 1);
        List<Line> lines =
                summary.counters().stream().flatMap(DoubtTables::lines).toList();
        if (!statistics || lines.isEmpty()) {
            return List.of();
        }
        Table table = new TableLayout<Line>()
                .text("Counter", Line::counter)
                .text("status", Line::status)
                .text("reason", Line::reason)
                .amounts("values", Unit.ITEMS, line -> (double) line.count())
                .table(lines);
        return List.of(new Section(
                "Doubts", List.of("Only measured and estimated values enter the statistics."), List.of(table)));
    }

    /** Returns the same for one counter, in sentences. */
    public static String statuses(CounterUse use) {
        return Amounts.count(use.measured()) + " measured."
                + lines(use)
                        .map(line ->
                                " " + Amounts.count(line.count()) + " " + line.status() + ": " + line.reason() + ".")
                        .collect(Collectors.joining());
    }

    private static Stream<Line> lines(CounterUse use) {
        return use.doubts().entrySet().stream()
                .map(doubt -> new Line(
                        use.counter().name(),
                        Values.word(doubt.getKey().status()),
                        doubt.getKey().reason(),
                        doubt.getValue()));
    }

    private record Line(String counter, String status, String reason, long count) {}
}
