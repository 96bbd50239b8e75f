package io.github.gpa4j.internal.frames;

import io.github.gpa4j.internal.planning.Readout;

/** Where a frame lies among the cells of the {@link History}. Reused. */
final class PastFrame {
    long firstCell;
    int sampleCount;
    int outputCount;

    /** For each counter, its place among a sample's counter cells, or {@link Readout#ABSENT}. */
    int[] outputs = {};
}
