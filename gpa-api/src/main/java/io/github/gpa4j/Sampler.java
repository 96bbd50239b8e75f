package io.github.gpa4j;

/** Marks named stretches of GPU work. Samples nest, and a name repeated under one parent accumulates. */
public interface Sampler {
    /**
     * Begins a sample inside the innermost open one. Never waits, and allocates only when a path is new.
     *
     * @return a reused handle; close it once, or call {@link #endSample} instead
     */
    Sample beginSample(String name);

    /** Ends the innermost open sample, for code whose begin and end sit in different callbacks. */
    void endSample();
}
