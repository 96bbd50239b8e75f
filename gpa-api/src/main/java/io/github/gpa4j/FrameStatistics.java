package io.github.gpa4j;

import java.util.List;
import java.util.Optional;

/** The latest frames in summary. Immutable; {@code toString} gives a readable table. */
public interface FrameStatistics {
    /** Returns how many frames are covered. */
    int frameCount();

    /** Returns the frames' durations in nanoseconds. Frames that read hardware counters are left out. */
    Distribution frameTime();

    /**
     * Returns a distinct path for each sample that ran in those frames, parents first. Where a sample named {@code a/b}
     * would have the same path as {@code b} inside {@code a}, the slash in its name is written {@code a\/b}.
     */
    List<String> paths();

    /** Returns a counter's values in a sample, children included. It is empty if either is absent. */
    Distribution of(String path, String counter);

    /** Returns the nanoseconds that the render thread spent in a sample. */
    Distribution cpuTime(String path);

    /**
     * Returns the nanoseconds of a sample's GPU time in which the GPU waited for the render thread. It is an upper
     * bound, and is empty on a driver without timestamps.
     */
    default Distribution gpuWaiting(String path) {
        // No counter has this name, so the answer is empty.
        return of(path, "GPU waiting");
    }

    /** Returns what limits the frame rate. */
    Limit limit();

    /** Returns what limits the frame rate in a sentence, with the figures behind it. */
    String verdict();

    /**
     * Returns in words which units of the GPU work closest to their peak in a sample, by the medians, or nothing if no
     * counter with a {@link Counter#busyUnit} was read there.
     */
    Optional<String> busiestUnit(String path);

    /** What holds the frame rate down. */
    enum Limit {
        /** The render thread works for nearly the whole frame, and the GPU does not. */
        CPU,
        /** The GPU works for most of the frame, not counting the time in which it waits for commands. */
        GPU,
        /** Both have time to spare, as under vsync or a frame cap. */
        NEITHER,
        /** The times do not tell, and {@link FrameStatistics#verdict} says why. */
        UNKNOWN
    }

    /** The values that one thing took. Every figure is NaN when there are none; percentiles are by nearest rank. */
    interface Distribution {
        /** Returns how many values are covered. */
        int count();

        /** Returns how many were left out as missing, undefined or suspect. */
        int missing();

        /** Returns whether any value covered is an estimate. */
        boolean estimated();

        /** Returns the mean. */
        double mean();

        /** Returns the median. */
        double median();

        /** Returns the 95th percentile. */
        double p95();

        /** Returns the 99th percentile. */
        double p99();

        /** Returns the largest value. */
        double max();
    }
}
