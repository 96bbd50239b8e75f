package io.github.gpa4j.internal.shared.text;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpuBenchmark.Comparison;
import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.GpuBenchmark.Timing;
import io.github.gpa4j.GpuBenchmark.Verdict;
import io.github.gpa4j.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** Puts a benchmark's results into words, the same in every locale. */
public final class BenchmarkText {
    private BenchmarkText() {}

    /** Returns a line with the ratio and the verdict. */
    public static String conclusion(Comparison comparison) {
        Estimate ratio = comparison.ratio();
        return "B/A: " + number(ratio.median()) + " (" + interval(ratio, BenchmarkText::number) + "): "
                + verdict(comparison.verdict());
    }

    /** Returns a verdict as a phrase. */
    public static String verdict(Verdict verdict) {
        return switch (verdict) {
            case A_FASTER -> "A is faster";
            case B_FASTER -> "B is faster";
            case NO_MEASURABLE_DIFFERENCE -> "no measurable difference";
            case TOO_FEW_ROUNDS -> "too few rounds to tell";
        };
    }

    /** Returns a line that says whether the clocks were held. */
    public static String clocks(Clocks clocks) {
        return clocks.stable() ? "Clocks: held steady." : "Clocks: not held steady: " + clocks.reason() + ".";
    }

    /** Returns a time with its interval, and what it was measured from. */
    public static String time(Timing timing) {
        Estimate nanos = timing.nanos();
        return Unit.NANOSECONDS.format(nanos.median()) + " (" + interval(nanos, Unit.NANOSECONDS::format) + "), from "
                + counted(timing.sampleCount(), "sample") + " of " + counted(timing.repeats(), "run");
    }

    /** Returns the line about the clocks, and one for each warning. */
    public static String footnotes(Clocks clocks, List<String> warnings) {
        return clocks(clocks)
                + warnings.stream().map(warning -> "\nWarning: " + warning).collect(Collectors.joining());
    }

    /** Returns a share of 1 as a percentage, to three digits. */
    public static String percent(double share) {
        BigDecimal rounded = BigDecimal.valueOf(100 * share).round(new MathContext(3));
        return rounded.stripTrailingZeros().toPlainString() + "%";
    }

    private static String interval(Estimate estimate, DoubleFunction<String> format) {
        return Double.isNaN(estimate.low())
                ? "no interval"
                : "95% interval " + format.apply(estimate.low()) + " to " + format.apply(estimate.high());
    }

    private static String number(double ratio) {
        return String.format(Locale.ROOT, ratio > 0 && ratio < 0.1 ? "%.3g" : "%.3f", ratio);
    }

    private static String counted(int count, String thing) {
        return Unit.ITEMS.format(count) + " " + thing + (count == 1 ? "" : "s");
    }
}
