package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.planning.Readout;

/** A frame in the {@link History}. Reused. A time that cannot be trusted is NaN. */
final class PastFrame {
    double frameNanos;
    double cpuNanos;
    double gpuNanos;
    double workNanos;
    long firstCell;
    int sampleCount;

    /** For each counter, its place among a sample's cells after the CPU time, or {@link Readout#ABSENT}. */
    int[] outputs = {};

    int cellsPerSample;
}
