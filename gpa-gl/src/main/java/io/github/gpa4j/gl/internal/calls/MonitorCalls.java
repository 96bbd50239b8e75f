package io.github.gpa4j.gl.internal.calls;

import java.util.List;
import java.util.OptionalInt;

/** The calls of {@code GL_AMD_performance_monitor} and its companions. Those used while sampling do not allocate. */
public interface MonitorCalls {
    /** Returns the entry points that the driver lacks. Unless there are none, the extension must not be called. */
    List<String> missing();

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

    /** Copies a result of {@link #resultBytes} into enough words. Any left over are {@link Gl#UNWRITTEN}. */
    void result(int monitor, int[] words);

    /** Returns the four words of the device's UUID, or none if the driver lacks the call. */
    int[] deviceUuid();

    /** Calls {@code glSetGpaDeviceClockModeAMDX} and returns its answer, or nothing if the driver lacks it. */
    OptionalInt setClockMode(int mode);
}
