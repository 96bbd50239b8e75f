package io.github.gpa4j.spi;

import org.jspecify.annotations.Nullable;

/**
 * The GPU objects for one run of spans, reused from run to run. Span {@code n} lies between boundaries {@code n} and
 * {@code n + 1}. Once it has grown to a run's size, no method allocates, waits or locks.
 */
public interface Track {
    /** Starts a run, forgetting the last one, read or not. No span is open at this point. */
    void begin(Selection selection);

    /**
     * Makes a boundary: ends the open span, takes a timestamp if the pass is timed, and begins the next span.
     *
     * @param path the sample that the next span belongs to, or null if it lies outside every sample. Such a span is not
     *     counted, and the last boundary of a run always begins one.
     */
    void cut(@Nullable String path);

    /** Ends the run, which may have had no boundary. */
    void end();

    /** Returns a span whose readings have not arrived yet, or -1 if all have. Never waits. */
    int pendingSpan();

    /** Gives all readings, once, after {@link #pendingSpan} returned -1. What is not given counts as zero. */
    void read(Readings readings);

    /** Frees the GPU objects, first ending any that are active. Must succeed with its context lost or gone. */
    void release();
}
