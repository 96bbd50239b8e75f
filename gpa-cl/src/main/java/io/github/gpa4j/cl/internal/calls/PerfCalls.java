package io.github.gpa4j.cl.internal.calls;

/** The functions of AMD's {@code cl_profile_amd.h}. None waits, throws or allocates. */
public interface PerfCalls {
    /** The value of a counter that could not be read, which is also what the runtime keeps for that. */
    long NO_VALUE = -1;

    /** Returns a counter of one event in one slot of one block id, or a null handle. The runtime checks it later. */
    long create(long device, int blockId, int slot, int select);

    /** Frees a counter. */
    void release(long counter);

    /** Enqueues the start of counting, and returns its event or a null handle. */
    long enqueueBegin(long queue, long[] counters);

    /** Enqueues the end of counting, and returns its event or a null handle. */
    long enqueueEnd(long queue, long[] counters);

    /** Returns what a counter counted, once its end has completed, or {@link #NO_VALUE}. */
    long value(long counter);

    /** Sets the device's clock mode, and returns whether the runtime could. */
    boolean setClockMode(long device, int mode);
}
