package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import java.util.Arrays;

/** Tells from the frames' lengths whether vsync or a cap sets them. A cap that spins looks like work in a stack. */
public final class FramePacing {
    /** The rates of common displays and frame caps. */
    private static final int[] COMMON_RATES = {30, 60, 72, 75, 90, 120, 144, 165, 240};

    /** A cap that spins keeps time far better than work of a fixed length does. */
    private static final double SPIN_TOLERANCE = 0.0015;

    private static final double VSYNC_TOLERANCE = 0.015;
    private static final double LATE_TOLERANCE = 0.03;

    /** Neighbouring frames correlate by -0.5 if each makes up for the last one's lateness, and by 0 if none does. */
    private static final double CATCHING_UP = -0.3;

    /** The share of its time without a core from which a thread cannot keep to a deadline. */
    private static final double CROWDED = 0.1;

    private static final int NEAR_MEDIAN = 2;
    private static final int SHORT_PERCENTILE = 5;
    private static final double FAR_SHORTER = 0.25;

    private final Distribution lengths = new Distribution();
    private double last;
    private double squares;
    private double squaredSteps;
    private double watchedNanos;
    private double withoutCoreNanos;

    void add(double frameNanos) {
        squaredSteps += lengths.count() == 0 ? 0 : (frameNanos - last) * (frameNanos - last);
        squares += frameNanos * frameNanos;
        last = frameNanos;
        lengths.add(frameNanos);
    }

    void add(FrameActivity frame) {
        watchedNanos += (double) frame.durationNanos();
        withoutCoreNanos += (double) frame.withoutCoreNanos();
    }

    /** Returns whether a typical frame is about as long as a common display's. */
    public boolean looksLikeVsync() {
        return isCommonRate(lengths.median(), VSYNC_TOLERANCE);
    }

    /** Returns whether the frames seem to wait for a deadline. */
    public boolean looksCapped() {
        boolean crowded = withoutCoreNanos > CROWDED * watchedNanos;
        boolean onTime = isCommonRate(lengths.median(), SPIN_TOLERANCE) && gathersAtMedian();
        return onTime || (crowded && looksCappedButLate());
    }

    /** The median of scattered frames may meet a common rate by chance. */
    private boolean gathersAtMedian() {
        double spread = lengths.percentile(50 + NEAR_MEDIAN) - lengths.percentile(50 - NEAR_MEDIAN);
        return spread <= 2 * SPIN_TOLERANCE * lengths.median();
    }

    /** After a late frame, a cap waits less or not at all. One that never catches up shows in the shortest frames. */
    private boolean looksCappedButLate() {
        double shortest = lengths.percentile(SHORT_PERCENTILE);
        return (neighbourCorrelation() <= CATCHING_UP && isCommonRate(lengths.mean(), LATE_TOLERANCE))
                || shortest < FAR_SHORTER * lengths.median()
                || isCommonRate(shortest, SPIN_TOLERANCE);
    }

    private double neighbourCorrelation() {
        return 1 - squaredSteps / (2 * (squares - lengths.sum() * lengths.mean()));
    }

    private static boolean isCommonRate(double frameNanos, double tolerance) {
        return Arrays.stream(COMMON_RATES).anyMatch(rate -> Math.abs(frameNanos * rate / 1e9 - 1) <= tolerance);
    }
}
