package io.github.gpa4j.agent.internal.state;

import io.github.gpa4j.Backend;
import org.jspecify.annotations.Nullable;

/** A device whose work is recorded and submitted on any thread, as Vulkan's is, and which is never current on one. */
public interface SubmittingDevice {
    /** Returns the draws that all threads have submitted so far. */
    long drawsSubmitted();

    /** Returns its back end, or null if native code made the device unseen. */
    @Nullable
    Backend backend();
}
