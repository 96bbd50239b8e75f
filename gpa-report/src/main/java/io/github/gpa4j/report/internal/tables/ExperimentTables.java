package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What each override saved in each pass. */
final class ExperimentTables {
    private static final String LEGEND =
            "A saving is the most that less of that work could gain, with its 95% interval."
                    + " Savings overlap, so they do not add up.";

    private ExperimentTables() {}

    /** A pass, or one of the overrides under it. */
    private record Line(PassExperiments pass, @Nullable Saving saving) {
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
            return saving != null && saving.nanos().low() <= 0 ? "no clear saving" : "";
        }
    }

    static List<Section> of(List<PassExperiments> passes) {
        List<Line> lines = new ArrayList<>();
        for (PassExperiments pass : passes) {
            lines.add(new Line(pass, null));
            pass.savings().forEach(saving -> lines.add(new Line(pass, saving)));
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
        return lines.isEmpty() ? List.of() : List.of(new Section("Experiments", List.of(LEGEND), List.of(table)));
    }

    private static Function<Line, Cell> time(ToDoubleFunction<Saving> nanos) {
        return line -> line.ofSaving(saving -> line.time(nanos.applyAsDouble(saving)));
    }
}
