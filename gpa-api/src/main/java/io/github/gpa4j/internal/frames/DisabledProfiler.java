package io.github.gpa4j.internal.frames;

import io.github.gpa4j.FrameProfiler;

/** The profiler that does nothing. */
public final class DisabledProfiler {
    /** The one instance. */
    @SuppressWarnings("NullAway")
    public static final FrameProfiler INSTANCE = null;

    private DisabledProfiler() {}
}
