package io.github.gpa4j;

import java.time.Duration;
import java.util.List;

/** What was measured for one sample path. Immutable. */
public interface SampleResult {
    /** Returns the name given to {@link Sampler#beginSample}. */
    String name();

    /** Returns the names from the outermost sample down, joined by slashes. */
    String path();

    /** Returns how many times the sample ran in a pass or frame. Its values are for all of those together. */
    int count();

    /** Returns the samples directly inside this one, in the order they first ran. */
    List<SampleResult> children();

    /**
     * Returns a sample directly inside this one by its literal name.
     *
     * @throws IllegalArgumentException if it never ran
     */
    SampleResult child(String name);

    /**
     * Returns a counter's value, children included. It is {@code MISSING} if the counter was not enabled.
     *
     * @throws IllegalArgumentException if the name is misspelt
     */
    Value value(String counter);

    /** Returns a counter's value without the children. */
    Value self(String counter);

    /** Returns the time that the calling thread spent between begin and end, children included. */
    Duration cpuTime();

    /** Returns when each run of the sample took place. In a session these are from the first pass. */
    List<Interval> intervals();

    /** One run of a sample. All times are nanoseconds on the clock of {@link System#nanoTime}. */
    interface Interval {
        /** Returns when the sample was begun. */
        long cpuStart();

        /** Returns when the sample was ended. */
        long cpuEnd();

        /** Returns when the GPU reached the begin, or {@link Frame#NO_TIME}. */
        long gpuStart();

        /** Returns when the GPU reached the end, or {@link Frame#NO_TIME}. */
        long gpuEnd();
    }
}
