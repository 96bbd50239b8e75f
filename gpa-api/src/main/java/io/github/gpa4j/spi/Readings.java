package io.github.gpa4j.spi;

import io.github.gpa4j.Value;

/**
 * Receives a track's numbers. An {@code input} is a place in {@link PassRequest#inputs}. Anything said about a span
 * outside every sample is ignored. Reasons are constant clauses with no full stop, so that nothing is allocated.
 */
public interface Readings {
    /** As an {@code input}: every input of the pass. */
    int ALL = -1;

    /** Gives the GPU's clock at a boundary, in nanoseconds, as the driver reported it. Give all boundaries or none. */
    void timestamp(int boundary, long nanos);

    /**
     * Adds to the GPU time of a span, where it is not the difference of two timestamps. Once a run has given a
     * duration, its timestamps only place it on the timeline.
     */
    void duration(int span, long nanos);

    /** Gives one reading of an input other than time. Convert unsigned 64-bit values with {@link #unsigned}. */
    void add(int span, int input, int reading, double value);

    /**
     * Says that a span's hardware events were read in several parts, and that the next part's readings follow. Values
     * that the driver has derived then combine across the parts as they do across spans.
     */
    default void nextPart(int span) {}

    /** Marks an input of a span as {@code ESTIMATED}, {@code SUSPECT} or {@code MISSING}. */
    void doubt(int span, int input, Value.Status status, String reason);

    /**
     * Gives a named counter ready-made for the whole sample that a span belongs to, in place of its formula. A counter
     * that is not enabled is ignored.
     */
    void state(int span, String counter, double value, Value.Status status, String reason);

    /** Returns the value of 64 bits read as an unsigned number. */
    static double unsigned(long bits) {
        return bits >= 0 ? bits : bits + 0x1p64;
    }
}
