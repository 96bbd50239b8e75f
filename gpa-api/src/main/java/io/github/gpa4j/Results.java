package io.github.gpa4j;

import java.util.List;
import java.util.Optional;

/** The samples of a session or a frame. Immutable and safe on any thread. {@code toString} gives a readable table. */
public interface Results {
    /** Returns the device that was measured. */
    Device device();

    /** Returns whether the clocks were held steady. */
    Clocks clocks();

    /** Returns the counters that were enabled. */
    List<Counter> counters();

    /** Returns the outermost samples, in the order they first ran. */
    List<SampleResult> samples();

    /**
     * Returns the sample at a path such as {@code scene/shadows}.
     *
     * @throws IllegalArgumentException if it never ran
     */
    SampleResult sample(String path);

    /** Returns the sample at a path, or nothing if it never ran. */
    Optional<SampleResult> findSample(String path);

    /**
     * Returns an outermost sample by its literal name, which may hold a slash.
     *
     * @throws IllegalArgumentException if it never ran
     */
    SampleResult child(String name);
}
