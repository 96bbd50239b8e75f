package io.github.gpa4j.spi;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Frame;
import io.github.gpa4j.MemorySnapshot;
import org.jspecify.annotations.Nullable;

/**
 * One open back end. The core calls it on one thread, and makes no GPU call on it unless it is {@link #current}. The
 * exceptions are {@link Track#release}, {@link #releaseClocks} and {@link #close}, which must then free what they can
 * without one.
 */
public interface Driver {
    /** Returns the device. Cheap; a later call may know the PCI id where an earlier one did not. */
    DeviceFacts device();

    /** Returns why a query cannot be read here, as a clause with no full stop, or null if it can. */
    @Nullable
    String whyLacking(Query query);

    /** Returns the hardware counters. Called at most once, when one is first wanted, so it may be slow. */
    Hardware hardware(Catalog catalog);

    /**
     * Readies one pass, trying its hardware events once. The selection lives until the driver closes; the core asks
     * once for each distinct request.
     *
     * @throws GpaException if the driver refuses it; the message is a clause, and the core adds the counters' names
     */
    Selection prepare(PassRequest request);

    /**
     * Returns whether a run of this selection can begin without waiting for earlier runs. A frame asks once, and reads
     * no hardware events if not. A session does not ask, so its track may wait.
     */
    default boolean canBegin(Selection selection) {
        return true;
    }

    /** Returns an empty track. Sessions hold one for each pass, and the frame profiler one for each frame in flight. */
    Track newTrack();

    /** Returns the logs of work that is recorded apart from its submission, or null if commands run as issued. */
    default @Nullable Submissions submissions() {
        return null;
    }

    /** Returns whether the native context that this driver was opened on is current on this thread. */
    default boolean current() {
        return true;
    }

    /** Returns whether the native context has been lost for good. Asked once for each poll. */
    default boolean lost() {
        return false;
    }

    /** Submits queued work, so that the results that someone will wait for do arrive. */
    void flush();

    /** Returns how many frames must follow a frame before asking about it is cheap. */
    default int pollLag() {
        return 0;
    }

    /** Returns how many low bits of a timestamp are valid. The core handles wrapping and jumps. */
    default int timestampBits() {
        return Long.SIZE;
    }

    /** Returns the clock behind the timestamps as it stands now, without waiting, or {@link Frame#NO_TIME}. */
    default long gpuNanos() {
        return Frame.NO_TIME;
    }

    /** Returns the CPU's clock, which a simulated device may script. */
    default long cpuNanos() {
        return System.nanoTime();
    }

    /** Returns the memory figures of this moment. */
    MemorySnapshot memory();

    /** Tries to hold the clocks steady. */
    Clocks holdClocks();

    /** Undoes a {@link #holdClocks} that succeeded. */
    void releaseClocks();

    /** Opens a debug group, without allocating. The core pops exactly those for which this returned true. */
    default boolean pushDebugGroup(String name) {
        return false;
    }

    /** Closes the innermost debug group. */
    default void popDebugGroup() {}

    /** Frees everything. All tracks were released before. Must succeed after context loss. */
    void close();
}
