package io.github.gpa4j;

import java.util.List;
import java.util.Optional;

/**
 * One finished frame: a reused view, valid only inside the callback that received it. Only {@link #snapshot} allocates.
 *
 * <p>Samples are numbered from 0 in the order they first began, so a parent comes before its children. Counters are
 * numbered as in {@link #counters}. An interval is one run of a sample, numbered in the order they began. Points in
 * time, the GPU's too, are nanoseconds on the clock of {@link System#nanoTime}.
 */
public interface Frame {
    /** Stands for a point in time that was not measured. */
    long NO_TIME = Long.MIN_VALUE;

    /** Returns how many frames ended before this one, dropped and paused frames included. */
    long index();

    /** Returns when the frame began. */
    long startNanos();

    /** Returns the time from the end of the previous frame to the end of this one. */
    long durationNanos();

    /** Returns the GPU time of the outermost samples together, or NaN if there is none or one is missing. */
    double gpuNanos();

    /** Returns how far to trust {@link #gpuNanos}: the gravest status among the outermost samples' GPU times. */
    default Value.Status gpuStatus() {
        if (Double.isNaN(gpuNanos())) {
            return Value.Status.MISSING;
        }
        Value.Status gravest = intrusive() || unbalanced() ? Value.Status.SUSPECT : Value.Status.MEASURED;
        int time = counterIndex("GPUTime");
        for (int sample = 0; time >= 0 && sample < sampleCount(); sample++) {
            if (parent(sample) < 0 && status(sample, time).compareTo(gravest) > 0) {
                gravest = status(sample, time);
            }
        }
        return gravest;
    }

    /** Returns whether hardware counters were read in this frame, which makes its times {@code SUSPECT}. */
    boolean intrusive();

    /** Returns whether a sample was left open or closed out of order, which makes the values {@code SUSPECT}. */
    boolean unbalanced();

    /** Returns whether it had so many samples that the last were left out, which makes the values {@code SUSPECT}. */
    default boolean overflowed() {
        return false;
    }

    /** Returns the memory snapshot taken at the frame's end, if it was this frame's turn. */
    Optional<MemorySnapshot> memory();

    /** Returns the enabled counters. */
    List<Counter> counters();

    /** Returns a counter's number, by its name in any letter case, or -1 if it is not enabled. */
    int counterIndex(String name);

    /** Returns how many distinct sample paths ran. */
    int sampleCount();

    /** Returns a sample's number, or -1 if that path did not run in this frame. */
    int sampleIndex(String path);

    /** Returns a sample's name. */
    String name(int sample);

    /** Returns a sample's path. */
    String path(int sample);

    /** Returns the number of a sample's parent, or -1 for an outermost sample. */
    int parent(int sample);

    /** Returns how many times a sample ran. */
    int count(int sample);

    /** Returns the time that the render thread spent in a sample, children included. */
    long cpuNanos(int sample);

    /** Returns a value, children included; NaN if it is undefined or missing, or if either number is -1. */
    double value(int sample, int counter);

    /** Returns the status of {@link #value}. */
    Value.Status status(int sample, int counter);

    /** Returns the reason for {@link #status}. */
    String reason(int sample, int counter);

    /** Returns a value without the children. */
    double self(int sample, int counter);

    /** Returns the status of {@link #self}. */
    Value.Status selfStatus(int sample, int counter);

    /** Returns the reason for {@link #selfStatus}. */
    String selfReason(int sample, int counter);

    /** Returns how many times any sample ran. */
    int intervalCount();

    /** Returns the sample that an interval is a run of. */
    int intervalSample(int interval);

    /** Returns when an interval was begun. */
    long cpuStart(int interval);

    /** Returns when an interval was ended. */
    long cpuEnd(int interval);

    /** Returns when the GPU reached an interval's begin, or {@link #NO_TIME}. */
    long gpuStart(int interval);

    /** Returns when the GPU reached an interval's end, or {@link #NO_TIME}. */
    long gpuEnd(int interval);

    /** Copies the frame's samples into results that can be kept. */
    Results snapshot();
}
