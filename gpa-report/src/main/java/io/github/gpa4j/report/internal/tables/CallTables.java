package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.report.internal.calls.CallSummary;
import io.github.gpa4j.report.internal.calls.Draws;
import io.github.gpa4j.report.internal.calls.FunctionCalls;
import io.github.gpa4j.report.internal.calls.TracedCall;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.tables.Table.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The agent's figures about GL calls, with their rates and shares worked out. */
public final class CallTables {
    private static final double NANOS_PER_SECOND = 1e9;

    private CallTables() {}

    /** Returns the calls, draws and errors of one stretch. */
    public static Section of(CallSummary calls) {
        return new Section(
                "GL calls: " + calls.label(), sentences(calls), List.of(functions(calls), draws(calls), errors(calls)));
    }

    private static List<String> sentences(CallSummary calls) {
        double callCount = total(calls.functions(), function -> (double) function.calls());
        double drawCount = total(calls.draws(), draws -> (double) draws.draws());
        List<String> sentences = new ArrayList<>();
        String time = Unit.NANOSECONDS.format((double) calls.durationNanos());
        sentences.add(
                calls.frames() == 0
                        ? "No buffer swap in " + time + ", so there are no figures for a frame."
                        : "Frames: " + items((double) calls.frames()) + " in " + time + ", "
                                + items(perSecond((double) calls.frames(), calls)) + " a second.");
        sentences.add(withRates("Calls", callCount, calls) + " " + withRates("Draws", drawCount, calls));
        if (calls.timed()) {
            sentences.add("Inside GL: " + Unit.NANOSECONDS.format(glNanos(calls)) + ", which is "
                    + Unit.PERCENTAGE.format(100 * over(glNanos(calls), (double) calls.durationNanos()))
                    + " of the context's lifetime. '% of GL time' is a share of that time alone, not of the frame.");
        }
        sentences.addAll(calls.notes());
        return sentences;
    }

    private static String withRates(String what, double count, CallSummary calls) {
        String perFrame = calls.frames() == 0 ? "" : items(perFrame(count, calls)) + " a frame, ";
        return what + ": " + items(count) + " (" + perFrame + items(perSecond(count, calls)) + " a second).";
    }

    /** Returns a row for each function, the dearest first. */
    public static Table functions(CallSummary calls) {
        double glNanos = glNanos(calls);
        Map<String, Long> errors = new HashMap<>();
        calls.errors().forEach(error -> errors.merge(error.function(), error.count(), Long::sum));
        List<List<Object>> rows = calls.functions().stream()
                .sorted(Comparator.<FunctionCalls>comparingLong(row -> calls.timed() ? -row.nanos() : -row.calls())
                        .thenComparing(FunctionCalls::function))
                .map(row -> {
                    double count = (double) row.calls();
                    double nanos = calls.timed() ? (double) row.nanos() : Double.NaN;
                    return List.<Object>of(
                            row.function(),
                            count,
                            perSecond(count, calls),
                            perFrame(count, calls),
                            nanos,
                            over(nanos, count),
                            100 * over(nanos, glNanos),
                            100 * over(nanos, (double) calls.durationNanos()),
                            // With no error at all, they may not have been looked for.
                            errors.isEmpty() ? Double.NaN : (double) errors.getOrDefault(row.function(), 0L));
                })
                .toList();
        return new Table(
                "Functions",
                List.of(
                        Column.text("Function"),
                        Column.of("calls", Unit.ITEMS),
                        Column.of("a second", Unit.ITEMS),
                        Column.of("a frame", Unit.ITEMS),
                        Column.of("total time", Unit.NANOSECONDS),
                        Column.of("mean time", Unit.NANOSECONDS),
                        Column.of("% of GL time", Unit.PERCENTAGE),
                        Column.of("% of lifetime", Unit.PERCENTAGE),
                        Column.of("errors", Unit.ITEMS)),
                rows);
    }

    private static Table draws(CallSummary calls) {
        List<List<Object>> rows = new ArrayList<>();
        for (Draws draws : calls.draws()) {
            double sized = (double) (draws.draws() - draws.unknownSize());
            double vertices = sized == 0 ? Double.NaN : (double) draws.vertices();
            double primitives = sized == 0 ? Double.NaN : (double) draws.primitives();
            rows.add(List.of(
                    draws.primitive(),
                    draws.draws(),
                    perFrame((double) draws.draws(), calls),
                    draws.unknownSize(),
                    vertices,
                    perSecond(vertices, calls),
                    over(vertices, sized),
                    primitives,
                    perSecond(primitives, calls),
                    over(primitives, sized)));
        }
        List<Column> columns = new ArrayList<>(List.of(Column.text("Primitive type")));
        Stream.of("draws", "a frame", "of unknown size", "vertices", "a second", "a draw")
                .forEach(title -> columns.add(Column.of(title, Unit.ITEMS)));
        Stream.of("primitives", "a second", "a draw").forEach(title -> columns.add(Column.of(title, Unit.ITEMS)));
        return new Table("Draws", columns, rows);
    }

    private static Table errors(CallSummary calls) {
        return new Table(
                "Errors",
                List.of(
                        Column.text("Error"),
                        Column.text("raised by"),
                        Column.text("first at"),
                        Column.of("count", Unit.ITEMS)),
                calls.errors().stream()
                        .map(row -> List.<Object>of(row.error(), row.function(), row.firstSite(), row.count()))
                        .toList());
    }

    /** Returns the first traced calls, with times counted from an origin. */
    public static Section traced(AgentFindings agent, int most, long origin) {
        List<List<Object>> rows = agent.traced().stream()
                .limit(most)
                .map(call -> List.<Object>of(
                        call.function() + arguments(call),
                        call.thread(),
                        call.startNanos() - origin,
                        AgentFindings.known(call.durationNanos())))
                .toList();
        String count = "Traced: " + items((double) agent.tracedCount()) + ".";
        return new Section(
                "Traced calls",
                List.of(
                        rows.size() == agent.tracedCount()
                                ? count
                                : count + " These are the first " + items(rows.size())
                                        + "; the trace of a recording has them all."),
                List.of(new Table(
                        "",
                        List.of(
                                Column.text("Call"),
                                Column.text("thread"),
                                Column.of("at", Unit.NANOSECONDS),
                                Column.of("time", Unit.NANOSECONDS)),
                        rows)));
    }

    /** The agent puts a call's result behind its arguments, after an arrow. */
    private static String arguments(TracedCall call) {
        String text = call.arguments();
        int arrow = text.lastIndexOf(" -> ");
        return arrow < 0 ? "(" + text + ")" : "(" + text.substring(0, arrow) + ")" + text.substring(arrow);
    }

    private static double glNanos(CallSummary calls) {
        return total(calls.functions(), function -> (double) function.nanos());
    }

    private static <T> double total(List<T> rows, ToDoubleFunction<T> amount) {
        return rows.stream().mapToDouble(amount).sum();
    }

    private static double perSecond(double amount, CallSummary calls) {
        return over(amount * NANOS_PER_SECOND, (double) calls.durationNanos());
    }

    private static double perFrame(double amount, CallSummary calls) {
        return over(amount, (double) calls.frames());
    }

    private static double over(double amount, double divisor) {
        return divisor > 0 ? amount / divisor : Double.NaN;
    }

    private static String items(double count) {
        return Unit.ITEMS.format(count);
    }
}
