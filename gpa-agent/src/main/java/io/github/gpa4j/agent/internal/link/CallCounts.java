package io.github.gpa4j.agent.internal.link;

import io.github.gpa4j.agent.internal.state.DrawCounts;

/** Running counts. One thread adds to it; another may read it, and then sees figures that are a few calls old. */
public final class CallCounts {
    /** More than GL and GLES have functions. */
    public static final int SLOTS = 4096;

    final long[] calls = new long[SLOTS];
    final long[] nanos = new long[SLOTS];
    private final DrawCounts draws = new DrawCounts();
    private long frames;

    public long calls(int slot) {
        return calls[slot];
    }

    public long nanos(int slot) {
        return nanos[slot];
    }

    public DrawCounts draws() {
        return draws;
    }

    public long frames() {
        return frames;
    }

    public void countFrame() {
        frames++;
    }

    /** Adds other counts if the sign is 1, and takes them away if it is -1. */
    public void add(CallCounts other, int sign) {
        for (int slot = 0; slot < SLOTS; slot++) {
            calls[slot] += sign * other.calls[slot];
            nanos[slot] += sign * other.nanos[slot];
        }
        draws.add(other.draws, sign);
        frames += sign * other.frames;
    }
}
