package io.github.gpa4j.agent.internal.state;

import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.gpu.GroupSamples;
import io.github.gpa4j.agent.internal.gpu.QueryNames;
import io.github.gpa4j.agent.internal.memory.Bindings;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import io.github.gpa4j.agent.internal.passes.PassTracker;
import io.github.gpa4j.agent.internal.passes.StateWatch;
import io.github.gpa4j.agent.internal.programs.ProgramTable;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/** The agent's notes on one GL context. Like the context, they belong to the thread on which it is current. */
public final class ContextState {
    public final Bindings bindings = new Bindings();
    public final GroupSamples samples = new GroupSamples();
    public final DrawSettings drawSettings = new DrawSettings();
    public final QueryNames queryNames = new QueryNames();

    /** Its handle in its window system; 0 for a stand-in. */
    public final long handle;

    /** The thread that this is a stand-in for, or null for a context that was seen being made current. */
    public final @Nullable Thread standInFor;

    /** The objects of this context and of those that it shares with. */
    public volatile ObjectTable objects = new ObjectTable();

    /** The shader programs of this context and of those that it shares with. */
    public volatile ProgramTable programs = new ProgramTable();

    /** Watches the calls that set state, from the first one that is made while passes are told apart. */
    public @Nullable StateWatch watch;

    /** Tells passes apart, once this context has had work while its frames may be the recorded ones. */
    public @Nullable PassTracker passes;

    /** Reads the GPU, once this context has been the one whose frames are recorded. */
    public @Nullable GpuSampler gpu;

    /** The Vulkan device that these notes are on, or null if they are on a GL context. */
    public volatile @Nullable SubmittingDevice device;

    /** The error that the agent took from GL and that the game has not asked for yet. */
    public int heldError;

    /** Whether the latest call raised an error. Known only when errors are checked. */
    public boolean lastCallFailed;

    /** The mode of the display list being made, or 0. */
    public int listMode;

    /** Whether this is between {@code glBegin} and {@code glEnd}, where almost every other call is an error. */
    public boolean insideBegin;

    public int beginMode;
    public long verticesAtBegin;

    /** When the frame in progress began. */
    public long frameStart = System.nanoTime();

    /** Swaps that the GPU's reader has yet to hear of, because the context could take no query at the time. */
    public int pendingSwaps;

    /** The largest viewport seen at a swap, which stands for the size of the window. */
    public volatile long windowPixels;

    /** When the viewport was last asked for. Meaningless while {@link #windowPixels} is 0. */
    public long viewportAsked;

    /** When the agent first saw the context. */
    public final long firstSeen = System.nanoTime();

    /** The EGL display that it belongs to, or 0. */
    public volatile long display;

    public volatile boolean destroyed;

    /** Makes the notes on a context of a window system. */
    public ContextState(long handle) {
        this.handle = handle;
        standInFor = null;
    }

    /** Makes a stand-in for whichever context is made current on a thread by other means than LWJGL. */
    public ContextState(Thread standInFor) {
        handle = 0;
        this.standInFor = standInFor;
    }

    /** Returns whether calls are being stored in a display list and not carried out. */
    public boolean onlyCompiles() {
        return listMode == GL11.GL_COMPILE;
    }

    /** Returns whether the agent's own queries would run here, and not fail or end up in a display list. */
    public boolean takesQueries() {
        return !insideBegin && listMode == 0;
    }
}
