package io.github.gpa4j.agent.internal.vulkan;

import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.state.ContextState;
import org.jspecify.annotations.Nullable;

/** What turns presents into frames, as it does buffer swaps. */
public interface FrameSink {
    /** Opens the library on a new device, so that buffers which are recorded once, while loading, take queries. */
    void openEarly(ContextState device);

    /** Reads what it can of a device's frames in flight, and closes the library on it. */
    void close(Caller caller, ContextState device);

    /** Call before a context's buffers are swapped, or a device presents. */
    void beginSwap(Caller caller, ContextState context);

    /** Call after that. */
    void swapped(Caller caller, ContextState context);

    /** Returns the context or device whose frames are recorded, if there has been a frame. */
    @Nullable
    ContextState leadContext();
}
