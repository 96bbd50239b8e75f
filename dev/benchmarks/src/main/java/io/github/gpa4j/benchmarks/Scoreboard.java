package io.github.gpa4j.benchmarks;

import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.TableLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs JMH in rounds, and prints each figure beside its baseline and its target. A shared machine's speed wanders, so a
 * ratio is taken within each round, and the median of those is shown.
 */
public final class Scoreboard {
    private static final Figure LARGE =
            Figure.of("SessionSizeBenchmark.session").at("10000");
    private static final Figure COUNTING = Figure.of("AgentCallBenchmark.counting");
    private static final Figure TIMING = Figure.of("AgentCallBenchmark.timing");
    private static final Figure TRIVIAL_CALL = Figure.of("DisabledSampleBenchmark.baseline");

    private static final List<Line> LINES = List.of(
            new Line("Disabled sample", "1x", Figure.of("DisabledSampleBenchmark.disabledProfiler"), TRIVIAL_CALL),
            new Line("Paused sample", "", Figure.of("DisabledSampleBenchmark.pausedProfiler"), TRIVIAL_CALL),
            new Line(
                    "Evaluate gfx103",
                    "3x",
                    Figure.of("EvaluationBenchmark.evaluate"),
                    Figure.of("EvaluationBenchmark.baseline")),
            new Line("Plan gfx103", "1,000 us", Figure.of("PlanningBenchmark.enableAll"), null),
            new Line("Session of 10,000 samples", "12x", LARGE, LARGE.at("1000")),
            new Line("  heap", "12x", LARGE.allocation(), LARGE.at("1000").allocation()),
            new Line("Agent counting a call", "1.2x", COUNTING, Figure.of("AgentCallBenchmark.baseline")),
            new Line("  allocation", "0", COUNTING.allocation(), null),
            new Line(
                    "Agent following a bind",
                    "",
                    Figure.of("AgentCallBenchmark.bindCounting"),
                    Figure.of("AgentCallBenchmark.bindBaseline")),
            new Line("Agent timing a call", "10 ns more", TIMING, Figure.of("AgentCallBenchmark.timingBaseline")),
            new Line("  allocation", "0", TIMING.allocation(), null),
            new Line(
                    "Page of an hour",
                    "about 10x",
                    Figure.of("ReportBenchmark.pageOfAnHour"),
                    Figure.of("ReportBenchmark.pageOfSixMinutes")),
            new Line(
                    "  live KiB",
                    "about 1x",
                    Figure.of("ReportBenchmark.heapOfAnHour").metric("liveKibibytes"),
                    Figure.of("ReportBenchmark.heapOfSixMinutes").metric("liveKibibytes")),
            new Line(
                    "OpenCL frame of 50 samples",
                    "",
                    Figure.of("OpenClFrameBenchmark.profiler"),
                    Figure.of("OpenClFrameBenchmark.baseline")));

    private Scoreboard() {}

    /** Takes the number of rounds, and then JMH's own arguments. */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        Options options = new OptionsBuilder()
                .parent(new CommandLineOptions(Arrays.copyOfRange(arguments, 1, arguments.length)))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
        List<Collection<RunResult>> rounds = new ArrayList<>();
        for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
            rounds.add(new Runner(options).run());
        }
        List<List<String>> rows = new ArrayList<>();
        for (Line line : LINES) {
            line.figure().in(rounds.get(0)).ifPresent(result -> rows.add(line.cells(result.getScoreUnit(), rounds)));
        }
        TableLayout<List<String>> layout = new TableLayout<List<String>>().text("Work", row -> row.get(0));
        for (String title : List.of("gpa4j", "Baseline", "Ratio", "Least", "Most", "Target")) {
            int column = layout.columns().size();
            layout.numbers(title, row -> Cell.text(row.get(column)));
        }
        System.out.print(layout.table(rows));
    }

    private record Line(
            String work,
            String target,
            Figure figure,
            @Nullable Figure baseline) {
        List<String> cells(String scoreUnit, List<Collection<RunResult>> rounds) {
            String unit = scoreUnit.replace("/op", "").replace("#", "");
            double[] ours = means(figure, rounds);
            if (baseline == null) {
                return List.of(work, text(Median.of(ours), " " + unit), "", "", "", "", target);
            }
            double[] base = means(baseline, rounds);
            double[] ratios = IntStream.range(0, ours.length)
                    .mapToDouble(i -> ours[i] / base[i])
                    .sorted()
                    .toArray();
            return List.of(
                    work,
                    text(Median.of(ours), " " + unit),
                    text(Median.of(base), " " + unit),
                    text(Median.of(ratios), "x"),
                    text(ratios[0], "x"),
                    text(ratios[ratios.length - 1], "x"),
                    target);
        }

        private static double[] means(Figure figure, List<Collection<RunResult>> rounds) {
            return rounds.stream()
                    .mapToDouble(runs ->
                            figure.in(runs).orElseThrow().getStatistics().getMean())
                    .toArray();
        }

        private static String text(double number, String unit) {
            return String.format(Locale.ROOT, "%,.2f%s", number, unit).strip();
        }
    }
}
