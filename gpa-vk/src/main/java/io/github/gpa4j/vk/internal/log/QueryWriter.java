package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.vk.internal.calls.Feature;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK12;

/** Writes a log's timestamps and queries into its command buffer. The caller knows where Vulkan allows them. */
final class QueryWriter {
    private static final int MAX_QUERY_TYPES = 3;
    private static final int FIRST_MESA_THAT_TIMES_DISPATCHES = 25;

    private final VkGpu gpu;
    private final long commands;
    private final boolean radv;
    private final @Nullable Flaw flawInRenderPasses;
    private final boolean wrongDispatchTimes;
    private final QueryArray[] arrays = new QueryArray[MAX_QUERY_TYPES];
    private final int[] active = new int[MAX_QUERY_TYPES];
    private int types;
    private boolean counting;
    private boolean hardwareOutsideOnly;
    private CommandLog log;

    @SuppressWarnings("NullAway.Init")
    QueryWriter(VkGpu gpu, long commands) {
        this.gpu = gpu;
        this.commands = commands;
        radv = gpu.driverId() == VK12.VK_DRIVER_ID_MESA_RADV;
        boolean lavapipe = gpu.driverId() == VK12.VK_DRIVER_ID_MESA_LLVMPIPE;
        flawInRenderPasses = lavapipe ? Flaw.TIME_IN_RENDER_PASS : gpu.tiler() ? Flaw.TIME_ON_A_TILER : null;
        wrongDispatchTimes = lavapipe && gpu.mesaBefore(FIRST_MESA_THAT_TIMES_DISPATCHES);
    }

    /** Turns to a new log, which takes no query until {@link #choose}. */
    void start(CommandLog next) {
        log = next;
        types = 0;
        counting = false;
    }

    /**
     * Picks the queries that the log's selection needs and its buffer can take.
     *
     * @param noHardware why the buffer takes no hardware counters, or null
     */
    void choose(@Nullable Flaw noHardware) {
        VkSelection selection = log.selection;
        log.timed = selection.timed() && log.family.timestampBits() > 0;
        if (selection.timed() && (!log.timed || wrongDispatchTimes)) {
            log.flaw = log.timed ? Flaw.DISPATCH_TIMES : Flaw.NO_TIMESTAMPS;
        }
        add(selection.statistics(log.family));
        add(selection.occlusion(log.family));
        VkSelection.HardwarePass hardware = selection.hardware();
        if (hardware != null && noHardware != null) {
            log.hardwareFlaw = noHardware;
        } else if (hardware != null) {
            add(hardware.layout());
            log.readsHardware = true;
            hardwareOutsideOnly = hardware.outsideRenderPasses();
        }
    }

    /** Makes the buffer reset its queries each time it runs. It must be outside a render pass. */
    void resetByCommand() {
        log.resetsItself = true;
        boolean made = !log.timed || log.timestamps.cmdResetFirstPool(commands);
        for (int type = 0; type < types; type++) {
            made &= arrays[type].cmdResetFirstPool(commands);
        }
        if (!made) {
            log.flaw = Flaw.NO_QUERY;
            log.timed = false;
            log.hasCounts = false;
            types = 0;
        }
    }

    /** Returns whether {@link #beginCounts} was the last of the two calls. */
    boolean counting() {
        return counting;
    }

    /** Returns what is wrong with the time of a sample's boundary inside a render pass of so many views, or null. */
    @Nullable
    Flaw flawInRenderPass(int views) {
        return flawInRenderPasses == null && views > 1 && !radv ? Flaw.TIME_OF_ONE_VIEW : flawInRenderPasses;
    }

    /** Takes a timestamp if the log is timed, and returns its number or {@link QueryArray#NONE}. */
    int stamp(int views) {
        int query = log.timed ? log.timestamps.take(views, log.resetsItself) : QueryArray.NONE;
        if (query != QueryArray.NONE) {
            log.timestamps.cmdWriteTimestamp(commands, query);
        }
        return query;
    }

    void beginCounts(int views, boolean inRenderPass) {
        counting = types > 0;
        for (int type = 0; type < types; type++) {
            QueryArray array = arrays[type];
            boolean hardware = array.layout.hardware();
            boolean onePool = hardware && !gpu.has(Feature.MULTIPLE_PERFORMANCE_POOLS);
            if (hardware && inRenderPass && hardwareOutsideOnly) {
                active[type] = QueryArray.NONE;
                log.addFlaw(Flaw.RENDER_PASS_SCOPE);
                continue;
            }
            active[type] = array.take(views, onePool || log.resetsItself);
            if (active[type] == QueryArray.NONE) {
                log.addFlaw(onePool ? Flaw.ONE_PERFORMANCE_POOL : Flaw.NO_QUERY);
            } else {
                array.cmdBegin(commands, active[type]);
                log.add(CommandLog.Kind.COUNT, array, active[type], views);
            }
        }
    }

    void endCounts() {
        for (int type = types - 1; counting && type >= 0; type--) {
            if (active[type] != QueryArray.NONE) {
                arrays[type].cmdEnd(commands, active[type]);
            }
        }
        counting = false;
    }

    private void add(@Nullable QueryLayout layout) {
        if (layout != null) {
            arrays[types++] = log.array(layout);
            log.hasCounts = true;
        }
    }
}
