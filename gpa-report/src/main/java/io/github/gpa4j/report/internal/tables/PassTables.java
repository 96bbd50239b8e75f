package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.ProgramCost;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The passes that the agent told apart, and their shader programs. */
final class PassTables {
    private static final int NAMED_PARENTS = 3;

    private PassTables() {}

    static List<Section> passes(Summary summary, Detail detail) {
        List<PassStatistics> passes = summary.passes().ranked();
        if (passes.isEmpty()) {
            return List.of();
        }
        TableLayout<PassStatistics> layout = new TableLayout<PassStatistics>().text("Pass", PassStatistics::name);
        addGpuWork(layout, summary, PassStatistics::gpuWork);
        if (detail != Detail.SCREEN) {
            layout.column(Column.numbers("GPU waiting").unlessBlank(), pass -> time(pass.gpuWaiting()));
        }
        layout.amounts(
                        Column.numbers("in GL calls").unlessBlank(),
                        Unit.NANOSECONDS,
                        pass -> pass.spread(pass.facts().glNanos()))
                .numbers("draws", pass -> count(pass, pass.facts().work().draws(), false))
                .numbers("primitives", PassTables::primitives)
                .text("target", pass -> target(pass.facts()));
        if (detail != Detail.SCREEN) {
            layout.column(
                            Column.text("program").unlessBlank(),
                            pass -> Cell.text(pass.facts().program()))
                    .column(Column.text("inside").unlessBlank(), pass -> Cell.text(parents(pass)))
                    .text("place", PassStatistics::where);
        }
        Table table = layout.table(passes).withNotes(notes(passes));
        return List.of(new Section("Passes, in a typical frame", List.of(), List.of(table)));
    }

    static List<Section> programs(Summary summary, Detail detail) {
        TableLayout<ProgramCost> layout = new TableLayout<ProgramCost>()
                .text("Program", cost -> cost.program().title());
        addGpuWork(layout, summary, ProgramCost::gpuWork);
        layout.amounts("draws", Unit.ITEMS, ProgramCost::draws);
        // The summary inside a game keeps no source.
        if (detail != Detail.BRIEF) {
            layout.text("source", cost -> source(cost.program()));
        }
        Table table = layout.text("passes", ProgramCost::passNames).table(ProgramCost.of(summary.passes()));
        return table.rows().isEmpty()
                ? List.of()
                : List.of(new Section("Shader programs, in a typical frame", List.of(), List.of(table)));
    }

    /** Says which shaders a program has, or why none. */
    private static String source(ProgramSource program) {
        if (program.shaders().isEmpty()) {
            return "none, since " + program.whyNoSource();
        }
        return program.shaders().stream()
                .map(shader -> shader.stage().extension())
                .collect(Collectors.joining(", "));
    }

    private static <T> void addGpuWork(
            TableLayout<T> layout, Summary summary, Function<T, PassStatistics.Figure> work) {
        double frame = summary.frames().frameTime().median();
        layout.column(Column.numbers("GPU work").unlessBlank(), item -> time(work.apply(item)))
                .column(Column.numbers("of the frame").unlessBlank(), item -> {
                    PassStatistics.Figure time = work.apply(item);
                    return Cell.statistic(Unit.PERCENTAGE, 100 * time.value() / frame, time.estimated());
                });
    }

    private static Cell time(PassStatistics.Figure figure) {
        return Cell.statistic(Unit.NANOSECONDS, figure.value(), figure.estimated());
    }

    private static Cell primitives(PassStatistics pass) {
        PassFacts.Work work = pass.facts().work();
        return work.unknownSize() == work.draws()
                ? Cell.of(Unit.ITEMS, Double.NaN)
                : count(pass, work.primitives(), work.unknownSize() > 0);
    }

    private static Cell count(PassStatistics pass, long total, boolean incomplete) {
        return Cell.statistic(
                Unit.ITEMS, pass.perFrame(total), incomplete || pass.facts().doubtful());
    }

    private static String target(PassFacts pass) {
        return pass.width() == 0 ? "" : pass.width() + "x" + pass.height();
    }

    private static String parents(PassStatistics pass) {
        List<String> parents = pass.parents();
        String first = String.join(", ", parents.subList(0, Math.min(parents.size(), NAMED_PARENTS)));
        return parents.size() > NAMED_PARENTS ? first + " and more" : first;
    }

    /** Says why some passes have less detail than they might. */
    private static List<String> notes(List<PassStatistics> passes) {
        List<PassFacts> facts = passes.stream().map(PassStatistics::facts).toList();
        List<String> notes = new ArrayList<>();
        if (facts.stream().anyMatch(pass -> pass.place().looksObfuscated())) {
            notes.add("The game's names look obfuscated. Look them up in the obfuscator's map, or label the programs.");
        }
        if (facts.stream().anyMatch(pass -> pass.place().lacksLines())) {
            notes.add("Some places have no line numbers, since their classes were compiled or shrunk without them.");
        }
        if (facts.stream().anyMatch(PassFacts::doubtful)) {
            notes.add("Some passes make the same calls in a changing order, so their figures (~) may be mixed up."
                    + " Put each in a debug group.");
        }
        return notes;
    }
}
