package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.table.ResultsTable;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Amounts;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The samples in a table for each counter, narrow enough for a terminal. The page has a {@link SampleGrid}. */
final class SampleTables {
    private static final String LEGEND = "Values include a sample's children, and 'own' does not. ~ marks an estimate.";

    private SampleTables() {}

    static List<Section> of(Summary summary, Detail detail) {
        return summary.trees().stream()
                .flatMap(tree -> section(summary, tree, detail.maxSamples).stream())
                .toList();
    }

    private static Optional<Section> section(Summary summary, SampleTree tree, int maxSamples) {
        List<SampleTree.Branch> samples = tree.samples();
        String title = tree.label().isEmpty() ? "Samples" : "Results: " + tree.label();
        boolean cut = samples.size() > maxSamples;
        List<Table> tables = new ArrayList<>();
        Optional<Capture> only = summary.firstResults(tree.label()).filter(first -> tree.captures() == 1 && !cut);
        if (only.isPresent()) {
            tables.addAll(only.orElseThrow().asTables(summary.platform()));
            tables.add(busiestUnits(tree, maxSamples));
            return Optional.of(new Section(title, samples.isEmpty() ? List.of(ResultsTable.EMPTY) : List.of(), tables));
        }
        if (samples.isEmpty()) {
            return Optional.empty();
        }
        tree.counters().forEach(counter -> tables.add(statistics(samples, counter, maxSamples)));
        tables.add(busiestUnits(tree, maxSamples));
        String repeats = tree.label().isEmpty() ? "" : ", " + Amounts.count(tree.captures()) + " measured";
        String which = cut ? " (the highest " + maxSamples + " of " + Amounts.count(samples.size()) + ")" : "";
        return Optional.of(new Section(title + repeats + which, List.of(LEGEND), tables));
    }

    private static Table statistics(List<SampleTree.Branch> samples, Counter counter, int maxSamples) {
        boolean cut = samples.size() > maxSamples;
        TableLayout<SampleTree.Branch> layout = new TableLayout<SampleTree.Branch>()
                .depth(sample -> cut ? 0 : sample.depth())
                .text(counter.name(), sample -> cut ? sample.path() : sample.name())
                .numbers("own mean", sample -> Statistic.MEAN.cell(counter.unit(), sample.own(counter)));
        Statistic.addColumns(layout, sample -> counter.unit(), sample -> sample.inclusive(counter));
        // NaN sorts last.
        Comparator<SampleTree.Branch> highestFirst =
                Comparator.comparingDouble(sample -> -sample.own(counter).mean());
        return layout.table(
                cut ? samples.stream().sorted(highestFirst).limit(maxSamples).toList() : samples);
    }

    private static Table busiestUnits(SampleTree tree, int maxSamples) {
        return new TableLayout<SampleTree.Branch>()
                .text("Sample", SampleTree.Branch::path)
                .text("Busiest unit", sample -> tree.busiestUnit(sample).orElseThrow())
                .table(tree.samples().stream()
                        .filter(sample -> tree.busiestUnit(sample).isPresent())
                        .limit(maxSamples)
                        .toList());
    }
}
