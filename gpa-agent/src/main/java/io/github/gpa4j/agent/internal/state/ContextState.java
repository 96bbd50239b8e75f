package io.github.gpa4j.agent.internal.state;

import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.gpu.GroupSamples;
import io.github.gpa4j.agent.internal.memory.Bindings;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import org.jspecify.annotations.Nullable;

/** The agent's notes on one GL context. Like the context, they belong to the thread on which it is current. */
public final class ContextState {
    public final Bindings bindings = new Bindings();
    public final GroupSamples samples = new GroupSamples();

    /** The objects of this context and of those that it shares with. */
    public volatile ObjectTable objects = new ObjectTable();

    /** Reads the GPU, once this context has been the one whose frames are recorded. */
    public @Nullable GpuSampler gpu;

    /** The error that the agent took from GL and that the game has not asked for yet. */
    public int heldError;

    /** Whether the latest call raised an error. Known only when errors are checked. */
    public boolean lastCallFailed;

    public int patchVertices = 3;

    /** A bit for each of the two kinds of primitive restart that is enabled. */
    public int restarts;

    /** The mode of the display list being made, or 0. */
    public int listMode;

    /** Whether this is between {@code glBegin} and {@code glEnd}, where almost every other call is an error. */
    public boolean insideBegin;

    public int beginMode;
    public long verticesAtBegin;

    /** When the frame in progress began. */
    public long frameStart = System.nanoTime();

    public volatile boolean destroyed;

    /** Returns whether the agent's own queries would run here, and not fail or end up in a display list. */
    public boolean takesQueries() {
        return !insideBegin && listMode == 0;
    }
}
