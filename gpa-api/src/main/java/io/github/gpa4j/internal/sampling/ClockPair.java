package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Frame;
import io.github.gpa4j.spi.Driver;

/** The GPU's clock and the CPU's at one moment. Reused. */
public final class ClockPair {
    private long gpuNanos = Frame.NO_TIME;
    private long cpuNanos;

    /** Reads both clocks. */
    public void read(Driver driver) {
        gpuNanos = driver.gpuNanos();
        cpuNanos = driver.cpuNanos();
    }

    /** Takes another pair's moment. */
    public void set(ClockPair other) {
        gpuNanos = other.gpuNanos;
        cpuNanos = other.cpuNanos;
    }

    /** Returns the CPU's clock. */
    public long cpuNanos() {
        return cpuNanos;
    }

    long gpuNanos() {
        return gpuNanos;
    }
}
