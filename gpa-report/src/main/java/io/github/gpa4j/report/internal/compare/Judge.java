package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Unit;
import io.github.gpa4j.report.internal.compare.Change.Outcome;
import io.github.gpa4j.report.internal.compare.Quantity.Statistic;
import java.util.List;
import java.util.stream.Stream;

/**
 * Decides what the change in each quantity means.
 *
 * @param old the runs of the old build
 * @param now the runs of the new one
 * @param aligned whether the same stretch of each run could show the same part of a script
 * @param threshold the rise that is allowed, as a fraction
 * @param judgesAll whether every measure is taken as a cost, since the user chose them
 */
record Judge(Side old, Side now, boolean aligned, double threshold, boolean judgesAll) {
    /** A change of exactly the threshold must not pass it through rounding. */
    private static final double ROUNDING = 1e-9;

    /** The part of the threshold that a sample's change must amount to in the frame: 2.5% for a threshold of 5%. */
    private static final double MIN_SAMPLE_IMPACT = 0.5;

    /** The same for a total. It is lower, so that a frame cap hides little of the GPU's time. */
    private static final double MIN_TOTAL_IMPACT = 0.2;

    /** Both sides must have the quantity. */
    Change judge(Quantity quantity) {
        List<Series> before = old.series(quantity);
        List<Series> after = now.series(quantity);
        double from = Noise.figure(before);
        double to = Noise.figure(after);
        Noise noise = Noise.between(before, after, aligned, quantity.measure().exact());
        double impact = from == to ? 0 : Math.abs(to - from) / Math.max(Math.abs(from), wholeCost(quantity));
        boolean estimated = Stream.concat(before.stream(), after.stream()).anyMatch(Series::estimated);
        return new Change(quantity, from, to, estimated, noise, impact, outcome(quantity, from, to, noise, impact));
    }

    private Outcome outcome(Quantity quantity, double from, double to, Noise noise, double impact) {
        double allowed = (threshold + ROUNDING) * Math.abs(from);
        if (Math.abs(to - from) <= allowed) {
            return Outcome.SAME;
        }
        if (impact <= (quantity.place().isSample() ? MIN_SAMPLE_IMPACT : MIN_TOTAL_IMPACT) * threshold) {
            return Outcome.TOO_SMALL;
        }
        if (Double.isNaN(noise.logRatio())) {
            return Outcome.TOO_FEW;
        }
        if (noise.explains(from, to)) {
            return Outcome.NOISE;
        }
        if (!judgesAll && !quantity.measure().judged()) {
            return Outcome.CHANGED;
        }
        // NaN, for all but GPU times whose waiting is known, fails this test.
        double changeInWork = Math.signum(to - from) * (now.work(quantity) - old.work(quantity));
        if (changeInWork <= allowed) {
            return Outcome.WAITING;
        }
        return to > from ? Outcome.REGRESSED : Outcome.IMPROVED;
    }

    /** Returns what the old frame or results cost in the quantity's unit, or 0 if it is no part of that. */
    private double wholeCost(Quantity quantity) {
        Measure measure = quantity.measure();
        if (!measure.additive()) {
            return 0;
        }
        Scope whole = quantity.place().whole();
        boolean timeInFrame = measure.unit() == Unit.NANOSECONDS && whole.equals(Scope.WHOLE_FRAME);
        double cost = old.figure(new Quantity(whole, timeInFrame ? Measure.FRAME_TIME : measure, Statistic.LEVEL));
        return Double.isNaN(cost) ? 0 : cost;
    }
}
