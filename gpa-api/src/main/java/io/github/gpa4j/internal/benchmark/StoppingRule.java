package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.GpuBenchmark.Estimate;
import java.util.function.Supplier;

/**
 * Says when a benchmark is precise enough.
 *
 * <p>Stopping the first time an interval is narrow would pick the moments when it is narrow by luck, and so cover the
 * truth too seldom. This rule looks rarely, at 20, 30, 45... rounds, and wants the precision twice in a row: by the
 * second look the interval is usually well inside the target, so luck plays little part in the one reported. It never
 * looks at where the interval lies, so it cannot wait for a verdict.
 */
final class StoppingRule {
    private static final int FIRST_LOOK = 20;

    private final double precision;
    private int nextLook = FIRST_LOOK;
    private boolean preciseLastTime;

    StoppingRule(double precision) {
        this.precision = precision;
    }

    boolean satisfied(int rounds, Supplier<Estimate> estimate) {
        if (rounds < nextLook) {
            return false;
        }
        nextLook += nextLook / 2;
        boolean precise = estimate.get().precision() <= precision;
        boolean twice = precise && preciseLastTime;
        preciseLastTime = precise;
        return twice;
    }
}
