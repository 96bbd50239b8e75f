package io.github.gpa4j.vk.internal.log;

import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;

/** One run of a log on the GPU, and then its results. Reused. Its log's monitor guards it until it is settled. */
final class Execution {
    /** The run of the primary buffer that it is part of, which may be itself. */
    Execution primary = this;
    /** The next run in its submission: the primary's comes first, and each secondary's in the order they run. */
    @Nullable
    Execution next;
    /** When it was submitted, on the CPU's clock. */
    long submittedAt;

    private @Nullable CommandLog log;
    private LongBuffer results = BufferUtils.createLongBuffer(1);
    private boolean repeated;
    private boolean finished;
    private boolean settled;
    private @Nullable Flaw flaw;

    void start(CommandLog of, boolean again, @Nullable Flaw known) {
        log = of;
        repeated = again;
        flaw = known;
        finished = false;
        settled = false;
        if (of.valueCount() > results.capacity()) {
            results = BufferUtils.createLongBuffer(2 * of.valueCount());
        }
    }

    /** Stands for a buffer that has no log. */
    void startUnknown() {
        log = null;
        flaw = Flaw.UNKNOWN_BUFFER;
    }

    boolean known() {
        return log != null;
    }

    CommandLog log() {
        return Objects.requireNonNull(log);
    }

    /** Returns whether its log has run before, so that the CPU did not record it for this run. */
    boolean repeated() {
        return repeated;
    }

    /** Returns what is wrong with this run, once it is settled. */
    @Nullable
    Flaw flaw() {
        return flaw;
    }

    /** Returns whether a settled run has results. */
    boolean hasResults() {
        return flaw == null || flaw == Flaw.OVERLAPPED;
    }

    long result(int place) {
        return results.get(place);
    }

    /**
     * Fetches the results if the GPU has finished, and returns whether there is nothing more to wait for.
     *
     * @param lastChance whether the queries are about to be reset
     */
    boolean settle(boolean lastChance) {
        CommandLog own = log;
        if (own == null) {
            return true;
        }
        synchronized (own) {
            if (!settled) {
                settled = fetch(own, lastChance);
            }
            return settled;
        }
    }

    /** Lets go of the log. */
    void release() {
        if (log != null) {
            log.release(this);
            log = null;
        }
    }

    private boolean fetch(CommandLog from, boolean lastChance) {
        if (from.valueCount() == 0 && !equals(primary)) {
            return true;
        }
        // Asked first: a buffer that is retired between the two questions may have finished between them too.
        boolean over = lastChance || primary.over();
        int result = primary.finished() ? from.read(MemoryUtil.memAddress(results)) : VK10.VK_NOT_READY;
        if (result == VK10.VK_NOT_READY && !over) {
            return false;
        }
        if (result != VK10.VK_SUCCESS) {
            flaw = result == VK10.VK_NOT_READY
                    ? Flaw.NEVER_RAN
                    : result == VK10.VK_ERROR_DEVICE_LOST ? Flaw.DEVICE_LOST : Flaw.UNREADABLE;
        }
        return true;
    }

    /** Returns whether this primary run will do no more than it has done. */
    private boolean over() {
        CommandLog own = log();
        synchronized (own) {
            return own.retired() || (settled && !finished);
        }
    }

    /** Returns whether this primary run has finished. Without an event, its queries have to tell. */
    private boolean finished() {
        CommandLog own = log();
        synchronized (own) {
            finished |= !settled && (!own.setsEvent() || own.signalled());
            return finished;
        }
    }
}
