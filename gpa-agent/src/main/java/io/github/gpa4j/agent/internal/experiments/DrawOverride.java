package io.github.gpa4j.agent.internal.experiments;

/** Takes one part of the work away from a draw. Use it only with its context current. */
interface DrawOverride {
    /** Changes the state for the draw that follows. Returns false, with nothing changed, if that has no such work. */
    boolean apply();

    /** Asks GL whether the state is as {@link #apply} set it. */
    boolean inEffect();

    /** Puts back what {@link #apply} changed. */
    void restore();

    /** Deletes the GL objects that it has made. */
    default void close() {}
}
