package io.github.gpa4j;

/** One run of the workload in a session. Every pass must make the same samples. */
public interface Pass extends Sampler, AutoCloseable {
    /** Returns this pass's place in the session, from 0. */
    int index();

    /**
     * Ends the pass. A second call does nothing.
     *
     * @throws IllegalStateException if a sample is still open
     */
    @Override
    void close();
}
