package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.report.internal.shared.calls.CallErrors;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.summary.AgentFindings;
import io.github.gpa4j.report.internal.summary.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The agent's figures about GL calls, with their rates and shares worked out. */
public final class CallTables {
    private static final double NANOS_PER_SECOND = 1e9;

    private CallTables() {}

    /** Returns the calls, draws and errors of one stretch. */
    public static Section of(CallSummary calls) {
        return new Section(
                calls.api() + " calls: " + calls.label(),
                sentences(calls),
                List.of(functions(calls), draws(calls), errors(calls)));
    }

    /** Returns only the dearest functions, the errors, and what the agent has to say about its figures. */
    public static Section shortly(CallSummary calls) {
        return Detail.SCREEN.fold(new Section(
                calls.api() + " calls: " + calls.label(), calls.notes(), List.of(functions(calls), errors(calls))));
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
            Cell inside = Cell.statistic(Unit.NANOSECONDS, glNanos(calls), calls.hasEstimates());
            Cell ofLifetime = share(glNanos(calls), (double) calls.durationNanos(), calls.hasEstimates());
            sentences.add("Inside " + calls.api() + ": " + inside.format() + ", which is " + ofLifetime.format()
                    + " of the context's lifetime. '% of " + calls.api()
                    + " time' is a share of that time alone, not of the frame.");
        }
        sentences.addAll(calls.notes());
        return sentences;
    }

    private static String withRates(String what, double count, CallSummary calls) {
        String perFrame = calls.frames() == 0 ? "" : items(perFrame(count, calls)) + " a frame, ";
        return what + ": " + items(count) + " (" + perFrame + items(perSecond(count, calls)) + " a second).";
    }

    /** Returns a row for each function, the most expensive first. */
    public static Table functions(CallSummary calls) {
        return functionColumns(calls).table(dearestFirst(calls)).withTitle("Functions");
    }

    /** Returns the same rows for CSV, whose numbers have no marks. If any time is an estimate, a column says which. */
    public static Table functionsForCsv(CallSummary calls) {
        TableLayout<FunctionCalls> layout = functionColumns(calls);
        if (calls.hasEstimates()) {
            layout.text("time_status", row -> row.estimated() ? "estimated" : "measured");
        }
        return layout.table(dearestFirst(calls));
    }

    private static TableLayout<FunctionCalls> functionColumns(CallSummary calls) {
        boolean estimates = calls.hasEstimates();
        double glNanos = glNanos(calls);
        Map<String, Long> errors = new HashMap<>();
        calls.errors().forEach(error -> errors.merge(error.function(), error.count(), Long::sum));
        ToDoubleFunction<FunctionCalls> count = row -> (double) row.calls();
        ToDoubleFunction<FunctionCalls> nanos = row -> calls.timed() ? (double) row.nanos() : Double.NaN;
        return new TableLayout<FunctionCalls>()
                .column(Column.text("Function").withKey("function"), row -> Cell.text(row.function()))
                .amounts("calls", Unit.ITEMS, count)
                .amounts(
                        rate("calls", "a second").withKey("calls_per_second"),
                        Unit.ITEMS,
                        row -> perSecond(count.applyAsDouble(row), calls))
                .amounts(
                        rate("calls", "a frame").withKey("calls_per_frame"),
                        Unit.ITEMS,
                        row -> perFrame(count.applyAsDouble(row), calls))
                .column(
                        ifKnown("total time").withKey("total_ns"),
                        row -> Cell.statistic(Unit.NANOSECONDS, nanos.applyAsDouble(row), row.estimated()))
                .column(
                        ifKnown("mean time").withKey("mean_ns"),
                        row -> Cell.statistic(
                                Unit.NANOSECONDS,
                                over(nanos.applyAsDouble(row), count.applyAsDouble(row)),
                                row.estimated()))
                .column(
                        ifKnown("% of " + calls.api() + " time").withKey("percent_of_gl_time"),
                        row -> share(nanos.applyAsDouble(row), glNanos, estimates))
                .column(
                        ifKnown("% of lifetime").withKey("percent_of_lifetime"),
                        row -> share(nanos.applyAsDouble(row), (double) calls.durationNanos(), row.estimated()))
                // With no error at all, they may not have been looked for.
                .amounts(
                        ifKnown("errors"),
                        Unit.ITEMS,
                        row -> errors.isEmpty() ? Double.NaN : (double) errors.getOrDefault(row.function(), 0L));
    }

    private static List<FunctionCalls> dearestFirst(CallSummary calls) {
        return calls.functions().stream()
                .sorted(Comparator.<FunctionCalls>comparingLong(row -> calls.timed() ? -row.nanos() : -row.calls())
                        .thenComparing(FunctionCalls::function))
                .toList();
    }

    private static Cell share(double nanos, double ofNanos, boolean estimated) {
        return Cell.statistic(Unit.PERCENTAGE, 100 * over(nanos, ofNanos), estimated);
    }

    private static Table draws(CallSummary calls) {
        TableLayout<Draws> layout = new TableLayout<Draws>()
                .text("Primitive type", Draws::primitive)
                .amounts("draws", Unit.ITEMS, row -> (double) row.draws())
                .amounts(rate("draws", "a frame"), Unit.ITEMS, row -> perFrame((double) row.draws(), calls))
                .amounts("of unknown size", Unit.ITEMS, row -> (double) row.unknownSize());
        addSizes(layout, "vertices", row -> (double) row.vertices(), calls);
        addSizes(layout, "primitives", row -> (double) row.primitives(), calls);
        return layout.table(calls.draws()).withTitle("Draws");
    }

    /** Adds a total over the draws whose size is known, and its rates. */
    private static void addSizes(
            TableLayout<Draws> layout, String what, ToDoubleFunction<Draws> total, CallSummary calls) {
        ToDoubleFunction<Draws> sized = row -> (double) (row.draws() - row.unknownSize());
        ToDoubleFunction<Draws> known = row -> sized.applyAsDouble(row) == 0 ? Double.NaN : total.applyAsDouble(row);
        layout.amounts(ifKnown(what), Unit.ITEMS, known)
                .amounts(rate(what, "a second"), Unit.ITEMS, row -> perSecond(known.applyAsDouble(row), calls))
                .amounts(
                        rate(what, "a draw"),
                        Unit.ITEMS,
                        row -> over(known.applyAsDouble(row), sized.applyAsDouble(row)));
    }

    private static Table errors(CallSummary calls) {
        return new TableLayout<CallErrors>()
                .text("Error", CallErrors::error)
                .text("raised by", CallErrors::function)
                .text("first at", CallErrors::firstSite)
                .amounts("count", Unit.ITEMS, row -> (double) row.count())
                .table(calls.errors())
                .withTitle("Errors");
    }

    /** Returns the first traced calls, if there are any. */
    static List<Section> traced(Summary summary, Detail detail) {
        AgentFindings agent = summary.agent();
        if (agent.tracedCount() == 0) {
            return List.of();
        }
        Table table = new TableLayout<TracedCall>()
                .text("Call", CallTables::invocation)
                .text("thread", TracedCall::thread)
                .amounts("at", Unit.NANOSECONDS, call -> (double) (call.startNanos() - summary.origin()))
                .amounts(ifKnown("time"), Unit.NANOSECONDS, call -> AgentFindings.known(call.durationNanos()))
                .table(agent.traced().stream().limit(detail.maxTracedCalls).toList());
        int shown = table.rows().size();
        String rest = shown == agent.tracedCount()
                ? ""
                : " These are the first " + items(shown) + "; the trace of a recording has them all.";
        String sentence = "Traced: " + items((double) agent.tracedCount()) + "." + rest;
        return List.of(new Section("Traced calls", List.of(sentence), List.of(table)));
    }

    private static String invocation(TracedCall call) {
        return call.function() + "(" + call.arguments() + ")" + (call.result().isEmpty() ? "" : " -> " + call.result());
    }

    private static Column ifKnown(String title) {
        return Column.numbers(title).unlessBlank();
    }

    private static Column rate(String what, String per) {
        return ifKnown(per).withFullTitle(what + " " + per);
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
