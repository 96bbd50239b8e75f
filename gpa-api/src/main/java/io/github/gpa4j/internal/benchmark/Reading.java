package io.github.gpa4j.internal.benchmark;

import io.github.gpa4j.Value;

/**
 * One timed sample.
 *
 * @param time its GPU time
 * @param repeats how many runs of the workload it held
 * @param cpuNanos how long those took to submit
 * @param costNanos how much of the time limit it used
 * @param nested whether the workload made samples of its own
 */
record Reading(Value time, int repeats, long cpuNanos, double costNanos, boolean nested) {
    /** An estimate, as a tiler gives, is the best to be had there; anything worse is never counted. */
    boolean usable() {
        return time.status() == Value.Status.MEASURED || time.status() == Value.Status.ESTIMATED;
    }

    /** Returns the time of one run, without the cost of the sample itself. */
    double nanosPerRun(double emptyNanos) {
        return Math.max(0, time.asDouble() - emptyNanos) / repeats;
    }
}
