package io.github.gpa4j.benchmarks;

import io.github.gpa4j.internal.results.TextTable;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH with the given arguments, and prints each figure beside its baseline and its target. */
public final class Scoreboard {
    private static final Figure TIMED = Figure.of("FrameBenchmark.profiler").at("false");
    private static final Figure COUNTED = TIMED.at("true");
    private static final Figure BY_HAND = Figure.of("FrameBenchmark.baseline");
    private static final Figure LARGE =
            Figure.of("SessionSizeBenchmark.session").at("10000");
    private static final Figure COUNTING = Figure.of("AgentCallBenchmark.counting");
    private static final Figure TIMING = Figure.of("AgentCallBenchmark.timing");
    private static final Figure TRIVIAL_CALL = Figure.of("DisabledSampleBenchmark.baseline");

    private static final List<Line> LINES = List.of(
            new Line("Frame of 50 timed samples", "1.10x", TIMED, BY_HAND.at("false")),
            new Line("  frames delivered", "over 0.90x", TIMED.metric("delivered"), TIMED.metric("frames")),
            new Line("  allocation", "0", TIMED.allocation(), null),
            new Line("Frame with hardware counters", "1.25x", COUNTED, BY_HAND.at("true")),
            new Line("  frames delivered", "over 0.90x", COUNTED.metric("delivered"), COUNTED.metric("frames")),
            new Line("  allocation", "0", COUNTED.allocation(), null),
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
                    "Agent counting a bind",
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

    /** Takes JMH's own arguments. */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        Collection<RunResult> runs = new Runner(new OptionsBuilder()
                        .parent(new CommandLineOptions(arguments))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .build())
                .run();
        TextTable table = new TextTable(1).row("Work", "gpa4j", "Baseline", "Ratio", "Target");
        for (Line line : LINES) {
            line.figure().in(runs).ifPresent(result -> table.row(line.cells(result, runs)));
        }
        System.out.print(table);
    }

    private record Line(
            String work,
            String target,
            Figure figure,
            @Nullable Figure baseline) {
        List<String> cells(Result<?> result, Collection<RunResult> runs) {
            Optional<Result<?>> base = Optional.ofNullable(baseline).flatMap(named -> named.in(runs));
            String ratio = base.map(other -> String.format(Locale.ROOT, "%.2fx", result.getScore() / other.getScore()))
                    .orElse("");
            return List.of(work, text(result), base.map(Line::text).orElse(""), ratio, target);
        }

        private static String text(Result<?> result) {
            String error = Double.isNaN(result.getScoreError())
                    ? ""
                    : String.format(Locale.ROOT, " +- %,.2f", result.getScoreError());
            String unit = result.getScoreUnit().replace("/op", "").replace("#", "");
            return String.format(Locale.ROOT, "%,.2f%s %s", result.getScore(), error, unit)
                    .strip();
        }
    }
}
