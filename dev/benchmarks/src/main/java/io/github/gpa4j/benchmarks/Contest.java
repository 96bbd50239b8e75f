package io.github.gpa4j.benchmarks;

/** A frame with gpa4j and the same frame without it, which {@link Turns} runs against each other. */
interface Contest extends AutoCloseable {
    /** How many samples a frame has. */
    int SAMPLES = 50;

    /** Readies one of the two for its next turn. */
    default void turnTo(boolean measured) {}

    /** Plays a frame with gpa4j, and returns how many frames' results arrived. */
    int measured();

    /** Plays a frame of the baseline, and returns how many frames' results arrived. */
    int baseline();

    @Override
    void close();
}
