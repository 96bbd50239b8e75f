package io.github.gpa4j.internal.sampling;

/** A session or a frame profiler, as its context sees it. */
public interface SampleTarget {
    /** Returns whether a sample is open, so that the driver may be counting. */
    boolean sampling();

    /** Frees its GPU objects and refuses further use, as the context closes. The native context may be gone. */
    void release();
}
