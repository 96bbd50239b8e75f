package io.github.gpa4j.vk.internal.log;

import static org.lwjgl.system.MemoryUtil.NULL;

import io.github.gpa4j.Sample;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.internal.calls.Feature;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.log.CommandLog.Kind;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/**
 * The one implementation of {@link CommandSampler}. It follows where in a render pass its buffer stands, and cuts the
 * queries at each sample's ends and at each boundary that Vulkan does not let them cross.
 */
final class CommandRecorder implements CommandSampler {
    private static final int MAX_DEPTH = 63;
    private static final int MAX_SAMPLES = 32_768;
    /** From {@code VK_KHR_maintenance7}: the render pass takes commands as well as secondary buffers. */
    private static final int RENDERING_CONTENTS_INLINE_BIT = 0x10;

    private static final Sample IGNORED = () -> {};

    private enum Place {
        OUTSIDE,
        INLINE,
        /** A subpass that takes only secondary buffers, or the stretch in which a render pass is suspended. */
        CLOSED,
        /** Between {@link #beforeBoundary} and the call that says what came next. */
        UNKNOWN
    }

    private final Recorders shared;
    private final long commands;
    private final boolean registered;
    private final QueryWriter queries;
    private final @Nullable Sample[] handles = new Sample[MAX_DEPTH + 1];
    private final Sample surplus = this::endSample;
    private QueueFamily family;

    /** The log while it is being recorded, and then the same log once it has ended. */
    private @Nullable CommandLog open;

    private @Nullable CommandLog finished;
    private boolean everBegun;
    private int depth;
    private int surplusDepth;
    private int samples;
    private int ownQueries;
    private boolean labels;
    private long labelledDepths;
    private int labelsToEnd;

    private Place place = Place.OUTSIDE;
    private Place placeBefore = Place.OUTSIDE;
    private int views;
    private boolean continuesRenderPass;
    private boolean suspends;
    /** Whether the active queries began outside the render pass that we are in, and so must last until it ends. */
    private boolean aroundRenderPass;
    // In a closed place a sample takes its times from the secondary buffers, which fails if one of them has none.
    private boolean boundaryWithoutStamp;
    private boolean secondaryWithoutStamps;

    CommandRecorder(Recorders shared, long commands, boolean registered) {
        this.shared = shared;
        this.commands = commands;
        this.registered = registered;
        family = shared.gpu.main();
        queries = new QueryWriter(shared.gpu, commands);
    }

    void useFamily(QueueFamily pools) {
        family = pools;
    }

    @Nullable
    CommandLog finishedLog() {
        return finished;
    }

    @Override
    public void began(VkCommandBufferBeginInfo info) {
        began(info, 0);
    }

    @Override
    public void began(VkCommandBufferBeginInfo info, int viewMask) {
        boolean continues = (info.flags() & VK10.VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT) != 0;
        start(info, continues && Inheritance.of(info) != NULL ? Place.INLINE : Place.OUTSIDE, viewMask);
    }

    @Override
    public void beganSuspended(VkCommandBufferBeginInfo info) {
        start(info, Place.CLOSED, 0);
    }

    @Override
    public Sample beginSample(String name) {
        CommandLog log = open;
        if (log == null) {
            if (finished != null || !everBegun) {
                shared.warnOnce("A sample was begun in a command buffer outside began() and ending(), and ignored.");
            }
            return IGNORED;
        }
        if (surplusDepth > 0 || depth == MAX_DEPTH || samples == MAX_SAMPLES) {
            log.flaw = samples == MAX_SAMPLES ? Flaw.TOO_MANY : log.flaw;
            surplusDepth++;
            return surplus;
        }
        String shown = String.valueOf(name);
        samples++;
        depth++;
        log.hasSamples = true;
        if (labels && takesCommands()) {
            shared.calls.cmdBeginLabel(commands, shown);
            labelledDepths |= 1L << depth;
        }
        cut(log, Kind.BEGIN, shown);
        return handle(depth);
    }

    @Override
    public void endSample() {
        CommandLog log = open;
        if (log == null) {
            return;
        }
        if (surplusDepth > 0) {
            surplusDepth--;
        } else if (depth == 0) {
            shared.warnOnce("A sample was ended in a command buffer where none was open, and that was ignored.");
        } else {
            cut(log, Kind.END, null);
            labelsToEnd += (int) (labelledDepths >>> depth);
            labelledDepths &= ~(1L << depth);
            depth--;
            endLabels();
        }
    }

    @Override
    public void beforeBoundary() {
        if (open != null && place != Place.UNKNOWN) {
            if (!aroundRenderPass) {
                queries.endCounts();
            }
            placeBefore = place;
            place = Place.UNKNOWN;
        }
    }

    @Override
    public void beganSubpass(int contents, int viewMask) {
        suspends = false;
        enterRenderPass(contents != VK10.VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS, viewMask);
    }

    @Override
    public void beganRendering(VkRenderingInfo info) {
        int flags = info.flags();
        suspends = (flags & VK13.VK_RENDERING_SUSPENDING_BIT) != 0;
        boolean secondaries = (flags & VK13.VK_RENDERING_CONTENTS_SECONDARY_COMMAND_BUFFERS_BIT) != 0;
        enterRenderPass(!secondaries || (flags & RENDERING_CONTENTS_INLINE_BIT) != 0, info.viewMask());
    }

    @Override
    public void endedRenderPass() {
        CommandLog log = open;
        if (log == null) {
            return;
        }
        if (!aroundRenderPass) {
            endCountsThatCrossed(log);
            noteUncountedEnds(log);
        }
        aroundRenderPass = false;
        views = 1;
        moveTo(log, suspends ? Place.CLOSED : Place.OUTSIDE);
        suspends = false;
    }

    @Override
    public void executed(PointerBuffer secondaries) {
        CommandLog log = open;
        if (log == null) {
            return;
        }
        if (queries.counting()) {
            // The active queries have counted the secondaries too, or Vulkan did not allow them to be active.
            shared.warnOnce("Call beforeBoundary() ahead of vkCmdExecuteCommands, and of the render pass around it.");
            log.addFlaw(Flaw.UNKNOWN_SECONDARY);
        }
        for (int i = secondaries.position(); i < secondaries.limit(); i++) {
            CommandLog secondary = shared.finishedLog(secondaries.get(i));
            addSecondary(log, secondary);
            if (secondary != null && !secondary.continuesRenderPass) {
                // It may have resumed a render pass, or suspended one.
                place = secondary.endsSuspended ? Place.CLOSED : Place.OUTSIDE;
            }
        }
        resume(log);
    }

    @Override
    public void beganQuery() {
        if (open != null) {
            ownQueries++;
            open.addFlaw(Flaw.OWN_QUERY);
            resume(open);
        }
    }

    @Override
    public void endedQuery() {
        if (open != null && ownQueries > 0) {
            ownQueries--;
            resume(open);
        }
    }

    @Override
    public void ending() {
        CommandLog log = open;
        if (log == null) {
            return;
        }
        closeDownTo(log, 0);
        if (place == Place.UNKNOWN) {
            log.addFlaw(Flaw.UNFINISHED_NOTICE);
        }
        queries.endCounts();
        if (takesCommands()) {
            stampEdge(log);
        }
        if (place != Place.CLOSED && !continuesRenderPass && log.family.measurable() && needsEvent(log)) {
            log.cmdSignal(commands);
        }
        if (log.resetsItself && !log.setsEvent()) {
            log.flaw = Flaw.SIMULTANEOUS;
        }
        log.continuesRenderPass = continuesRenderPass;
        log.endsSuspended = place == Place.CLOSED;
        log.finish();
        finished = log;
        open = null;
    }

    @Override
    public void reset() {
        CommandLog log = open != null ? open : finished;
        if (log != null) {
            if (log.hasSamples && !log.submitted() && log.hasQueries()) {
                shared.warnOnce("A command buffer was reset or freed and its samples never ran, so they are in no"
                        + " result. If it was submitted, call VkBackend.submitting before each submission.");
            }
            log.retire();
        }
        open = null;
        finished = null;
    }

    private void start(VkCommandBufferBeginInfo info, Place first, int viewMask) {
        reset();
        everBegun = true;
        if (shared.logs.closed() || shared.calls.lost()) {
            return;
        }
        CommandLog log = registered ? shared.logs.take(family) : null;
        if (log == null) {
            shared.warnOnce("There are too many command buffers to measure them all. Call VkBackend.freed for each"
                    + " one that is freed.");
            return;
        }
        open = log;
        depth = 0;
        surplusDepth = 0;
        samples = 0;
        labels = shared.queue.labels() && shared.calls.hasLabels() && family.measurable();
        labelledDepths = 0;
        labelsToEnd = 0;
        suspends = false;
        aroundRenderPass = false;
        continuesRenderPass = first == Place.INLINE;
        long inheritance = Inheritance.of(info);
        // A primary buffer's pointer is ignored, and may point anywhere.
        ownQueries = continuesRenderPass && Inheritance.hasQueries(inheritance) ? 1 : 0;
        views = viewsOf(continuesRenderPass ? viewMask | Inheritance.viewMask(inheritance) : 0);
        chooseQueries(log, info.flags(), inheritance != NULL, first);
        place = first;
        if (takesCommands()) {
            stampEdge(log);
        }
        moveTo(log, first);
    }

    private void chooseQueries(CommandLog log, int usage, boolean secondary, Place first) {
        boolean once = (usage & VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT) != 0;
        boolean simultaneous = (usage & VK10.VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT) != 0;
        log.start(family, shared.queue.selectionFor(once));
        queries.start(log);
        if (!family.measurable()) {
            log.flaw = Flaw.UNMEASURABLE_QUEUE;
        } else if (simultaneous && (secondary || first != Place.OUTSIDE)) {
            log.flaw = Flaw.SIMULTANEOUS;
        } else if (simultaneous) {
            queries.choose(Flaw.REUSED_BUFFER);
            queries.resetByCommand();
        } else {
            queries.choose(whyNoHardware(once, secondary));
        }
    }

    private @Nullable Flaw whyNoHardware(boolean once, boolean secondary) {
        if (family.index() != shared.gpu.main().index()) {
            return Flaw.OTHER_FAMILY;
        }
        if (secondary && !shared.gpu.has(Feature.MULTIPLE_PERFORMANCE_POOLS)) {
            return Flaw.ONE_PERFORMANCE_POOL;
        }
        // Hardware counters in a buffer that runs in every frame would spoil the times of them all.
        return !once && shared.queue.sawRepeat() ? Flaw.REUSED_BUFFER : null;
    }

    /** Makes a sample's boundary. The CPU's clock is read on the sample's side, to leave out our own calls. */
    private void cut(CommandLog log, Kind kind, @Nullable String name) {
        long cpuNanos = kind == Kind.END ? System.nanoTime() : 0;
        if (!aroundRenderPass) {
            queries.endCounts();
        }
        int stamp = takesCommands() ? queries.stamp(views) : QueryArray.NONE;
        boolean plain = place == Place.OUTSIDE && (stamp != QueryArray.NONE || !log.timed);
        if (!plain) {
            addFlawsOfBoundary(log, stamp);
        }
        log.add(kind, name, stamp, kind == Kind.END ? cpuNanos : System.nanoTime());
        if (!plain) {
            addFlawsOfBoundary(log, stamp);
        }
        beginCounts(log);
    }

    /** What is wrong with a boundary is wrong with the spans on both sides of it. */
    private void addFlawsOfBoundary(CommandLog log, int stamp) {
        if (aroundRenderPass) {
            log.addFlaw(Flaw.CROSSES_RENDER_PASS);
        }
        if (place == Place.UNKNOWN) {
            log.addFlaw(Flaw.UNFINISHED_NOTICE);
        } else if (place == Place.CLOSED) {
            boundaryWithoutStamp = true;
            if (secondaryWithoutStamps) {
                log.addFlaw(Flaw.NO_TIMESTAMP_BETWEEN);
            }
        } else if (stamp == QueryArray.NONE && log.timed) {
            log.addFlaw(Flaw.NO_QUERY);
        }
        Flaw mistimed = place == Place.OUTSIDE ? null : queries.flawInRenderPass(views);
        if (mistimed != null) {
            log.addFlaw(mistimed);
        }
    }

    private boolean needsEvent(CommandLog log) {
        return (log.hasQueries() || !log.secondaries().isEmpty()) && shared.gpu.has(Feature.EVENTS);
    }

    private void stampEdge(CommandLog log) {
        int stamp = queries.stamp(views);
        if (stamp != QueryArray.NONE) {
            log.add(Kind.STAMP, null, stamp, 0);
        } else if (log.timed) {
            log.addFlaw(Flaw.NO_QUERY);
        }
    }

    private void beginCounts(CommandLog log) {
        if (!log.hasCounts || queries.counting() || !takesCommands()) {
            return;
        }
        if (ownQueries > 0) {
            log.addFlaw(Flaw.OWN_QUERY);
        } else {
            queries.beginCounts(views, place == Place.INLINE);
        }
    }

    private void enterRenderPass(boolean inline, int viewMask) {
        CommandLog log = open;
        if (log == null) {
            return;
        }
        aroundRenderPass |= place == Place.OUTSIDE && queries.counting();
        if (!aroundRenderPass) {
            endCountsThatCrossed(log);
            noteUncountedEnds(log);
        }
        views = viewsOf(viewMask);
        moveTo(log, inline ? Place.INLINE : Place.CLOSED);
    }

    private void endCountsThatCrossed(CommandLog log) {
        if (queries.counting()) {
            shared.warnOnce("A query has crossed a render pass boundary. Call beforeBoundary() ahead of each one.");
            log.addFlaw(Flaw.CROSSES_RENDER_PASS);
            queries.endCounts();
        }
    }

    private static void noteUncountedEnds(CommandLog log) {
        if (log.readsHardware) {
            log.addFlaw(Flaw.RENDER_PASS_ENDS);
        }
    }

    private void moveTo(CommandLog log, Place next) {
        place = next;
        boundaryWithoutStamp = false;
        secondaryWithoutStamps = false;
        endLabels();
        beginCounts(log);
    }

    private void resume(CommandLog log) {
        place = place == Place.UNKNOWN ? placeBefore : place;
        endLabels();
        beginCounts(log);
    }

    private void addSecondary(CommandLog log, @Nullable CommandLog secondary) {
        // One that has neither queries nor samples is better left out: the samples around it then keep their times.
        if (secondary != null && (secondary.hasQueries() || secondary.hasSamples)) {
            log.addSecondary(secondary);
            return;
        }
        log.addFlaw(Flaw.UNKNOWN_SECONDARY);
        secondaryWithoutStamps = true;
        if (boundaryWithoutStamp) {
            log.addFlaw(Flaw.NO_TIMESTAMP_BETWEEN);
        }
    }

    private void closeDownTo(CommandLog log, int remaining) {
        surplusDepth = 0;
        while (depth > remaining) {
            shared.warnOnce("A sample was left open in a command buffer, or closed out of order, and is suspect."
                    + " Close each sample once, in the buffer where it began.");
            log.addFlaw(Flaw.UNBALANCED);
            endSample();
        }
    }

    private Sample handle(int level) {
        Sample handle = handles[level];
        if (handle == null) {
            handle = () -> {
                if (open != null && depth >= level) {
                    closeDownTo(open, level);
                    endSample();
                }
            };
            handles[level] = handle;
        }
        return handle;
    }

    private void endLabels() {
        for (; labelsToEnd > 0 && takesCommands(); labelsToEnd--) {
            shared.calls.cmdEndLabel(commands);
        }
    }

    private boolean takesCommands() {
        return place == Place.OUTSIDE || place == Place.INLINE;
    }

    private static int viewsOf(int viewMask) {
        return Math.max(1, Integer.bitCount(viewMask));
    }
}
