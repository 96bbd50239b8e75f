package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.report.internal.model.Swap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Finds the frames that are known only from their swaps.
 *
 * <p>Under the agent a frame can come twice: as a swap when it ends, and some frames later as a capture with its
 * counters. So each swap is held back until its capture comes, or plainly will not. Each method returns the swaps that
 * have turned out to have none, in order.
 */
public final class UncapturedSwaps {
    /** As many frames as the frame profiler can have in flight. */
    private static final int MAX_HELD = 1024;

    private final Deque<Swap> held = new ArrayDeque<>();
    private long lastCaptured = -1;
    private long lastGivenUp = -1;

    /** Starts with no frames. */
    public UncapturedSwaps() {}

    /** Takes a swap. */
    public List<Swap> afterSwap(Swap swap) {
        // One that comes behind the captures has been counted, or can no longer be put in order.
        if (swap.index() > lastCaptured) {
            held.addLast(swap);
        }
        if (held.size() <= MAX_HELD) {
            return List.of();
        }
        lastGivenUp = held.getFirst().index();
        return List.of(held.removeFirst());
    }

    /** Takes the number of a captured frame. Captures come in order, so no earlier frame will get one now. */
    public List<Swap> beforeCapture(long index) {
        lastCaptured = index;
        List<Swap> earlier = new ArrayList<>();
        while (!held.isEmpty() && held.getFirst().index() <= index) {
            Swap swap = held.removeFirst();
            if (swap.index() < index) {
                earlier.add(swap);
            }
        }
        return earlier;
    }

    /** Ends the run, or the part of it that has been recorded so far. */
    public List<Swap> atEnd() {
        List<Swap> rest = List.copyOf(held);
        lastGivenUp = rest.isEmpty() ? lastGivenUp : held.getLast().index();
        held.clear();
        return rest;
    }

    /** Returns whether a frame's capture is so late that its swap has been given out in its place. */
    public boolean gaveUpOn(long index) {
        return index <= lastGivenUp;
    }
}
