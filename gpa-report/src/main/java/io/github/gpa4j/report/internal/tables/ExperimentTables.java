package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What each override saved in each pass. */
final class ExperimentTables {
    private static final String TITLE = "Experiments";
    private static final String LEGEND =
            "A saving is the most that less of that work could gain, with its 95% interval."
                    + " Savings overlap, so they do not add up.";

    private static final String SHORT_LEGEND =
            "What each override saves. The full report has the intervals, and says why a figure is missing.";
    private static final String INFLATED = "timing each draw more than doubles its time";

    private ExperimentTables() {}

    /** A pass, or one of the overrides under it. */
    private record Line(
            PassExperiments pass,
            boolean inflated,
            @Nullable Saving saving) {
        String name() {
            return saving == null ? pass.pass() : saving.override().words();
        }

        Cell unchanged() {
            return saving == null && !Double.isNaN(pass.unchangedNanos()) ? time(pass.unchangedNanos()) : Cell.EMPTY;
        }

        Cell time(double nanos) {
            return Cell.statistic(Unit.NANOSECONDS, nanos, pass.estimated());
        }

        Cell ofSaving(Function<Saving, Cell> cell) {
            return saving != null && saving.measured() ? cell.apply(saving) : Cell.EMPTY;
        }

        String remark() {
            String refusal = saving == null ? pass.refusal() : saving.refusal();
            if (!refusal.isEmpty()) {
                return "no figure, since " + refusal;
            }
            if (saving == null) {
                return inflated ? INFLATED : "";
            }
            return saving.nanos().low() <= 0 ? "no clear saving" : "";
        }

        /** Returns what an override saved in this line's pass, in one cell. */
        Cell brief(OverrideKind override) {
            return pass.saving(override)
                    .map(nanos -> nanos.low() > 0 ? time(nanos.median()) : Cell.text("unclear"))
                    .orElse(Cell.of(Unit.NANOSECONDS, Double.NaN));
        }
    }

    static List<Section> of(Summary summary, Detail detail) {
        List<Line> passes = summary.experiments().all().stream()
                .map(pass -> new Line(pass, summary.experiments().inflated(pass), null))
                .toList();
        if (passes.isEmpty()) {
            return List.of();
        }
        return List.of(detail == Detail.SCREEN ? detail.fold(brief(passes)) : whole(passes));
    }

    private static Section brief(List<Line> passes) {
        TableLayout<Line> layout =
                new TableLayout<Line>().text("Pass", Line::name).numbers("unchanged", Line::unchanged);
        for (OverrideKind override : OverrideKind.values()) {
            layout.numbers(override.words(), line -> line.brief(override));
        }
        return new Section(
                TITLE,
                List.of(SHORT_LEGEND),
                List.of(layout.text("remark", Line::remark).table(passes)));
    }

    private static Section whole(List<Line> passes) {
        List<Line> lines = new ArrayList<>();
        for (Line line : passes) {
            lines.add(line);
            line.pass().savings().forEach(saving -> lines.add(new Line(line.pass(), false, saving)));
        }
        Table table = new TableLayout<Line>()
                .text("Pass and override", Line::name)
                .numbers("unchanged", Line::unchanged)
                .numbers("saving", time(saving -> saving.nanos().median()))
                .numbers("from", time(saving -> saving.nanos().low()))
                .numbers("to", time(saving -> saving.nanos().high()))
                .numbers("rounds", line -> line.ofSaving(saving -> Cell.of(Unit.ITEMS, saving.rounds())))
                .text("remark", Line::remark)
                .depth(line -> line.saving() == null ? 0 : 1)
                .table(lines);
        return new Section(TITLE, List.of(LEGEND), List.of(table));
    }

    private static Function<Line, Cell> time(ToDoubleFunction<Saving> nanos) {
        return line -> line.ofSaving(saving -> line.time(nanos.applyAsDouble(saving)));
    }
}
