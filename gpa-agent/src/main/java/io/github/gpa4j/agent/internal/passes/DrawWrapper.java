package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.game.GlApi;

/**
 * Runs around each draw of a pass, inside the pass's sample and on the render thread. Its GL calls go uncounted, and
 * {@link #after} must put back all that {@link #before} changed.
 */
public interface DrawWrapper {
    void before(GlApi gl);

    void after(GlApi gl);
}
