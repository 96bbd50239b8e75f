package io.github.gpa4j.gl.internal.monitor.calls;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Every GL call that hardware counters need. Those used while sampling do not allocate. */
public interface MonitorCalls {
    /** Returns why the extension cannot be called, as a clause, or null if all of its entry points are there. */
    @Nullable
    String whyUnusable();

    /** Returns the driver's groups, in its order. */
    List<Group> groups();

    /** Returns the driver's name for a counter. */
    String counterName(int group, int counter);

    /** Returns a counter's type. */
    ValueType counterType(int group, int counter);

    /** Returns a new monitor, or 0 if the driver gives none. */
    int create();

    /** Deletes a monitor, which must have ended: radeonsi crashes otherwise. */
    void delete(int monitor);

    /** Adds or removes counters of one instance of a group, and discards the monitor's result. */
    void select(int monitor, boolean enable, int group, int instance, int[] counters);

    /** Starts counting. */
    void begin(int monitor);

    /** Stops counting. */
    void end(int monitor);

    /** Returns whether the result has arrived. Never waits for the GPU. */
    boolean available(int monitor);

    /** Returns the size in bytes of a result that has arrived. */
    int resultBytes(int monitor);

    /** Copies a result of {@link #resultBytes} into enough words, and returns how many bytes the driver wrote. */
    int result(int monitor, int[] words);

    /** Submits queued work. */
    void flush();

    /** Waits for all queued work. */
    void finish();

    /** Returns whether {@link #takeError} can be believed, which it cannot in a no-error context. */
    boolean reportsErrors();

    /** Returns and clears one pending error, or returns 0. */
    int takeError();

    /** Makes an error pending by a call that has no other effect. Returns false if there is no such call. */
    boolean raiseError(int error);

    /** Returns the four words of the device's UUID, or none if the driver lacks the call. */
    int[] deviceUuid();

    /** Calls {@code glSetGpaDeviceClockModeAMDX} and returns its answer, or nothing if the driver lacks it. */
    OptionalInt setClockMode(int mode);

    /** Frees the scratch memory. Makes no GL call. */
    void close();
}
