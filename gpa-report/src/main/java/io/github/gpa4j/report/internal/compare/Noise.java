package io.github.gpa4j.report.internal.compare;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How far a quantity could differ between the two sides by chance alone.
 *
 * <p>Several runs on a side show that directly. One run on each side cannot, so the noise is then taken from how the
 * stretches of a run differ. It does not shrink with their number: what the machine did to one stretch, it could
 * have done to a whole run.
 *
 * @param method how it was worked out
 * @param logRatio the natural logarithm of the ratio that chance could make, or NaN if there are too few values
 */
public record Noise(Method method, double logRatio) {
    private static final int MIN_STRETCHES = 3;

    /** A run whose stretches deviate by less than this share has no shape, so any stretch pairs with any other. */
    private static final double MAX_STEADY_DEVIATION = 0.05;

    /** Pairing must leave no more than this share of the scatter. Between unrelated runs it leaves 1.4. */
    private static final double MAX_SCATTER_LEFT = 0.7;

    /**
     * How much paired runs are taken to differ, as a share of how much their stretches do. On the simulation in the
     * tests, this balances the false alarms against the regressions that are missed.
     */
    private static final double RUN_TO_STRETCH = 0.75;

    /** A moment's load from another program can double the slowest frames. */
    private static final double MAX_BURST = Math.log(2);

    /** The root mean square of the smallest three quarters of normal values, whose deviation is 1. */
    private static final double SMALLEST_THREE_QUARTERS = 0.607;

    /** Student's t for 99% on one side, by degrees of freedom from 1. The last stands for all that are higher. */
    private static final double[] T = {
        31.82, 6.965, 4.541, 3.747, 3.365, 3.143, 2.998, 2.896, 2.821, 2.764, 2.718, 2.681, 2.650, 2.624, 2.602, 2.583
    };

    /** Returns the largest rise or fall that chance could make: 0.05 for 5%. A rise of 100% matches a fall of 50%. */
    double fraction(boolean rise) {
        return Math.abs(Math.expm1(rise ? logRatio : -logRatio));
    }

    /** Returns whether chance could make the difference between two figures. */
    boolean explains(double before, double after) {
        return Math.abs(logOfRatio(before, after)) <= logRatio;
    }

    /** Returns the figure of one side. From five runs on, the highest and lowest fifth of them are left out. */
    static double figure(List<Series> runs) {
        return trimRuns(runs.stream().mapToDouble(Series::figure).toArray()).mean();
    }

    /**
     * Returns the noise between two sides, each of at least one run.
     *
     * @param aligned whether the same stretch of each run could show the same part of a script
     * @param exact whether the quantity is a count that the workload alone decides
     */
    static Noise between(List<Series> before, List<Series> after, boolean aligned, boolean exact) {
        if (before.size() + after.size() > 2) {
            return betweenRuns(before, after);
        }
        Series old = before.get(0);
        Series now = after.get(0);
        if (Math.min(old.known().length, now.known().length) < MIN_STRETCHES) {
            return new Noise(Method.UNPAIRED, exact && isConstant(old) && isConstant(now) ? 0 : Double.NaN);
        }
        Noise noise = betweenStretches(
                relative(old.stretches(), old.level()), relative(now.stretches(), now.level()), aligned);
        return new Noise(noise.method, noise.logRatio + tailNoise(old, now));
    }

    /** Yuen's test with a pooled variance, so that one side may be a single run. */
    private static Noise betweenRuns(List<Series> before, List<Series> after) {
        Trimmed old = relativeRuns(before);
        Trimmed now = relativeRuns(after);
        int freedom = old.kept() + now.kept() - 2;
        double variance = (old.squares() + now.squares()) / freedom;
        return new Noise(Method.BETWEEN_RUNS, t(freedom) * Math.sqrt(variance / old.kept() + variance / now.kept()));
    }

    private static Trimmed relativeRuns(List<Series> runs) {
        return trimRuns(relative(runs.stream().mapToDouble(Series::figure).toArray(), figure(runs)));
    }

    private static Trimmed trimRuns(double[] figures) {
        return Trimmed.of(figures, figures.length / 5);
    }

    private static Noise betweenStretches(double[] old, double[] now, boolean aligned) {
        double[] differences = known(
                IntStream.range(0, old.length).mapToDouble(i -> now[i] - old[i]).toArray());
        double oldDeviation = deviation(old);
        if (differences.length >= MIN_STRETCHES) {
            double step = step(differences);
            boolean sameShape = step < MAX_SCATTER_LEFT * step(known(old))
                    || deviation(differences) < MAX_SCATTER_LEFT * oldDeviation;
            if (oldDeviation < MAX_STEADY_DEVIATION || (aligned && sameShape)) {
                return new Noise(Method.PAIRED, Math.log1p(RUN_TO_STRETCH * t(differences.length * 3 / 4) * step));
            }
        }
        int freedom = Math.min(known(old).length, known(now).length) - 1;
        return new Noise(Method.UNPAIRED, Math.log1p(t(freedom) * Math.hypot(oldDeviation, deviation(now))));
    }

    /**
     * Returns the deviation of some values, judged by the steps from each to the next. The largest quarter of the steps
     * is left out, so that a regression which begins or ends midway is not taken for noise.
     */
    private static double step(double[] values) {
        int steps = values.length - 1;
        double meanSquare = IntStream.range(0, steps)
                .mapToDouble(i -> Math.pow(values[i + 1] - values[i], 2))
                .sorted()
                .limit(steps - steps / 4)
                .average()
                .orElseThrow();
        return Math.sqrt(meanSquare / 2) / SMALLEST_THREE_QUARTERS;
    }

    /**
     * Returns what a percentile adds to the noise; a level adds nothing. How many frames are slow is partly chance, and
     * a change that the typical stretch does not show may be a burst of other load.
     */
    private static double tailNoise(Series old, Series now) {
        double chance = now.figure() > old.figure()
                ? logOfRatio(old.figure(), old.high()) + logOfRatio(now.low(), now.figure())
                : logOfRatio(old.low(), old.figure()) + logOfRatio(now.figure(), now.high());
        double burst = logOfRatio(old.level(), old.figure()) - logOfRatio(now.level(), now.figure());
        return chance + Math.min(MAX_BURST, Math.abs(burst));
    }

    private static double deviation(double[] values) {
        double[] known = known(values);
        return Trimmed.of(known, known.length / 10).deviation();
    }

    /** Divides by a level, so that a scene which costs half as much again in every frame keeps its shape. */
    private static double[] relative(double[] values, double level) {
        return Arrays.stream(values)
                .map(value -> level == 0 ? Math.signum(value) : value / level)
                .toArray();
    }

    private static double[] known(double[] values) {
        return Arrays.stream(values).filter(Double::isFinite).toArray();
    }

    private static boolean isConstant(Series series) {
        return Arrays.stream(series.known()).distinct().count() == 1;
    }

    /** No ratio leads from zero, or across it, so such a change is beyond any noise. */
    private static double logOfRatio(double from, double to) {
        if (from == to) {
            return 0;
        }
        return from * to > 0 ? Math.log(to / from) : Double.POSITIVE_INFINITY;
    }

    private static double t(int freedom) {
        return T[Math.min(freedom, T.length) - 1];
    }

    /** How the noise was worked out. */
    public enum Method {
        /** From how the runs of each side differ. */
        BETWEEN_RUNS,
        /** From the differences between the same stretches of two runs, which leaves out the scene's own shape. */
        PAIRED,
        /** From how the stretches of each run differ, the scene's own shape included. */
        UNPAIRED
    }
}
