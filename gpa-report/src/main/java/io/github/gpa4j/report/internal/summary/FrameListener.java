package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.model.Swap;

/** Is told of each frame that a {@link Summary} gets, in order to keep the figures of a part of the run. */
public interface FrameListener {
    /** Receives a frame of the frame profiler. */
    default void frame(Capture frame) {}

    /** Receives the agent's view of a frame, which may come before or after its capture. */
    default void swap(Swap swap) {}
}
