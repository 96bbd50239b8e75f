package io.github.gpa4j.agent.internal.link;

import io.github.gpa4j.agent.internal.state.ContextState;

/**
 * Notes something about a call that is so cheap that an {@link Observer} would add half to its cost. Nothing guards a
 * glance, so it must neither fail nor call GL.
 */
@FunctionalInterface
public interface Glance {
    /** Takes the first two arguments, or 0 for one that is absent or no int. */
    void see(ContextState context, int first, int second);
}
