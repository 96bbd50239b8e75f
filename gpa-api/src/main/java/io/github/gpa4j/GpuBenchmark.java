package io.github.gpa4j;

import io.github.gpa4j.internal.benchmark.BenchmarkRun;
import io.github.gpa4j.internal.benchmark.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/**
 * Times a GPU workload, or compares two, and says how sure the answer is.
 *
 * <pre>{@code
 * GpuBenchmark.Comparison result = GpuBenchmark.on(gpa).compare(this::drawOld, this::drawNew);
 * System.out.println(result);
 * }</pre>
 *
 * <p>A workload submits its work and returns; it must be repeatable, and is called many times on the context's thread.
 * The benchmark holds the clocks steady if the driver lets it, warms up, repeats the workload until one sample is far
 * longer than the timer's step, and subtracts the cost of an empty sample. It waits for the GPU throughout, so it has
 * no place in a running game. The clocks stay held until the context closes. An instance is immutable: each option
 * returns a new one.
 */
public final class GpuBenchmark {
    private static final Duration MAX_TIME_LIMIT = Duration.ofDays(1);

    private final GpaContext gpa;
    private final Settings settings;

    private GpuBenchmark(GpaContext gpa, Settings settings) {
        this.gpa = gpa;
        this.settings = settings;
    }

    /** Returns a benchmark that stops at a precision of 1% or after 10 seconds. */
    public static GpuBenchmark on(GpaContext gpa) {
        return new GpuBenchmark(
                Objects.requireNonNull(gpa, "gpa"), new Settings(0.01, Duration.ofSeconds(10), null, share -> {}));
    }

    /**
     * Sets the {@linkplain Estimate#precision precision} to stop at: of the time, or in a comparison of the ratio.
     *
     * @param share 0.01 for 1%
     * @throws IllegalArgumentException unless it lies between 0 and 1
     */
    public GpuBenchmark precision(double share) {
        if (!(share > 0 && share < 1)) {
            throw new IllegalArgumentException(
                    "The precision must lie between 0 and 1, such as 0.01 for 1%, but is " + share + ".");
        }
        return new GpuBenchmark(
                gpa, new Settings(share, settings.timeLimit(), settings.counters(), settings.progress()));
    }

    /**
     * Sets when to stop with whatever was measured, warm-up included. Work cannot be interrupted, and each workload
     * runs at least once, so a slower one than this overruns the limit.
     *
     * @throws IllegalArgumentException unless it is above zero and at most a day
     */
    public GpuBenchmark timeLimit(Duration limit) {
        if (limit.isNegative() || limit.isZero() || limit.compareTo(MAX_TIME_LIMIT) > 0) {
            throw new IllegalArgumentException(
                    "The time limit must be above zero and at most a day, but is " + limit + ".");
        }
        return new GpuBenchmark(
                gpa, new Settings(settings.precision(), limit, settings.counters(), settings.progress()));
    }

    /** Also reads these counters, in runs of their own, so that they do not disturb the times. */
    public GpuBenchmark counters(CounterSet counters) {
        Objects.requireNonNull(counters, "counters");
        return new GpuBenchmark(
                gpa, new Settings(settings.precision(), settings.timeLimit(), counters, settings.progress()));
    }

    /** Reports, between samples, the share of the time limit used so far, from 0 to 1. */
    public GpuBenchmark progress(DoubleConsumer listener) {
        Objects.requireNonNull(listener, "listener");
        return new GpuBenchmark(
                gpa, new Settings(settings.precision(), settings.timeLimit(), settings.counters(), listener));
    }

    /**
     * Times one workload.
     *
     * @throws GpaException if the device has no timer, or gave no time that can be trusted
     * @throws IllegalStateException if a session is recording, or a frame profiler runs unpaused
     */
    public Timing time(Runnable workload) {
        Objects.requireNonNull(workload, "workload");
        return new BenchmarkRun(gpa, settings, new SplittableRandom(), System::nanoTime).time(workload);
    }

    /**
     * Compares two workloads. They take turns in rounds of ABBA or BAAB, chosen at random, so that drift and the order
     * favour neither.
     *
     * @throws GpaException if the device has no timer, or gave no time that can be trusted
     * @throws IllegalStateException if a session is recording, or a frame profiler runs unpaused
     */
    public Comparison compare(Runnable a, Runnable b) {
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        return new BenchmarkRun(gpa, settings, new SplittableRandom(), System::nanoTime).compare(a, b);
    }

    /**
     * A median and its 95% confidence interval. Fewer than six values give no interval: the bounds are then NaN.
     *
     * @param median the median
     * @param low the lower bound
     * @param high the upper bound
     */
    public record Estimate(double median, double low, double high) {
        /** Returns the distance to the farther bound as a share of the median, or NaN if there is no interval. */
        public double precision() {
            return low == high ? 0 : Math.max(median - low, high - median) / median;
        }
    }

    /** How long a workload takes. Immutable. {@code toString} gives a summary for people. */
    public interface Timing {
        /** Returns the GPU time of one run, in nanoseconds. */
        Estimate nanos();

        /** Returns how many runs made up each sample. */
        int repeats();

        /** Returns how many samples were counted. One whose time is suspect or missing never is. */
        int sampleCount();

        /** Returns the values of the {@linkplain GpuBenchmark#counters counters} for one run, in their set's order. */
        Map<String, Value> counters();

        /** Returns whether the clocks were held steady, and if not, why. */
        Clocks clocks();

        /** Returns a sentence for each thing that weakens the result, such as a precision that was not reached. */
        List<String> warnings();
    }

    /** Which of two workloads is faster. Immutable. {@code toString} gives a summary for people. */
    public interface Comparison {
        /** Returns the first workload's timing. */
        Timing a();

        /** Returns the second workload's timing. */
        Timing b();

        /**
         * Returns B's time over A's. It is the median of the rounds' own ratios, which drift does not reach, so it
         * can differ a little from the ratio of the two medians.
         */
        Estimate ratio();

        /** Returns the conclusion. */
        Verdict verdict();

        /** Returns a sentence for each thing that weakens the result, those of both timings included. */
        List<String> warnings();
    }

    /**
     * The conclusion of a comparison. People act on a winner, so naming one takes more than the 95% interval: the 99%
     * interval of the ratio must clear 1 by half the precision that was asked for.
     */
    public enum Verdict {
        /** A takes less time. */
        A_FASTER,
        /** B takes less time. */
        B_FASTER,
        /** Noise could explain the difference. The ratio's interval says how large a real one might still be. */
        NO_MEASURABLE_DIFFERENCE,
        /** Fewer than eight rounds fitted in the time limit, which is too few for any conclusion. */
        TOO_FEW_ROUNDS
    }
}
