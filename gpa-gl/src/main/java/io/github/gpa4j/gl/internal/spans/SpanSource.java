package io.github.gpa4j.gl.internal.spans;

import io.github.gpa4j.spi.Readings;

/**
 * The GL objects that measure one kind of input in each span of a run, reused from run to run. Once it has grown to a
 * run's size, no method allocates, waits or locks.
 */
public interface SpanSource {
    /** Starts a run, forgetting the last one. The plan has the key of the one that made this source. */
    void begin(Plan plan);

    /** Marks a boundary, which ends the open span if there is one. */
    void boundary();

    /** Starts measuring the span that follows the boundary just marked. */
    void beginSpan(int span);

    /** Ends the run, after its last boundary. */
    default void end() {}

    /** Returns a span whose result has not arrived, or -1 if all have. */
    int pendingSpan();

    /** Gives the readings, once all have arrived. */
    void read(Readings readings);

    /**
     * Deletes the GL objects, first ending one that is active.
     *
     * @param contextUsable whether GL may be called
     */
    void release(boolean contextUsable);

    /** What one source reads in a pass, and where among the pass's inputs that goes. */
    interface Plan {
        /** Returns whether a run can begin without waiting for earlier ones. */
        default boolean canBegin() {
            return true;
        }

        /** Returns an object that is the same for all plans which one source can serve. */
        Object key();

        /** Returns a source with no GL objects yet. */
        SpanSource newSource();
    }
}
