package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.state.ContextState;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the context whose swaps are the game's frames: of those that go on swapping, the one with the largest window,
 * and among equals the oldest. So a tool window or a splash screen does not stand in for the game. Thread-safe.
 */
final class LeadContext {
    private static final long SECOND = 1_000_000_000;

    private volatile @Nullable ContextState lead;
    private volatile long leadSwapped;
    private volatile boolean contested;

    @Nullable
    ContextState get() {
        return lead;
    }

    /**
     * Notes the size of the current context's window: at most once a second, and only once if there is no other.
     */
    void measureWindow(ContextState context, GlApi gl) {
        if (context.windowPixels == 0 || (contested && System.nanoTime() - context.viewportAsked > SECOND)) {
            context.viewportAsked = System.nanoTime();
            context.windowPixels = Math.max(context.windowPixels, Math.max(1, gl.viewportPixels()));
        }
    }

    /** Takes note of a swap that ended the frame begun at {@code start}, and returns whether its context leads. */
    boolean swapped(ContextState context, long start, long now) {
        boolean leads = context.equals(lead) || takeOver(context, start, now);
        if (leads) {
            leadSwapped = now;
        }
        return leads;
    }

    private synchronized boolean takeOver(ContextState context, long start, long now) {
        ContextState former = lead;
        // A hitch stops all windows alike, so the lead must also have missed a whole frame of this context.
        boolean leadStopped = now - leadSwapped > SECOND && start - leadSwapped > SECOND;
        boolean takes = former == null || former.destroyed || leadStopped || outranks(context, former);
        contested = former != null && !former.destroyed;
        if (takes) {
            leadSwapped = now;
            lead = context;
        }
        return takes;
    }

    private static boolean outranks(ContextState one, ContextState other) {
        boolean sizesDiffer = one.windowPixels != other.windowPixels && one.windowPixels > 0 && other.windowPixels > 0;
        return sizesDiffer ? one.windowPixels > other.windowPixels : one.firstSeen - other.firstSeen < 0;
    }
}
