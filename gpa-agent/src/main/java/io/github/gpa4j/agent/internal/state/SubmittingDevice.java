package io.github.gpa4j.agent.internal.state;

/** A device whose work is recorded and submitted on any thread, as Vulkan's is, and which is never current on one. */
public interface SubmittingDevice {
    /** Returns the draws that all threads have submitted so far. */
    long drawsSubmitted();
}
