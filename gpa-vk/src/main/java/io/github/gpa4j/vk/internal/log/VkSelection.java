package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VK10;

/** The queries that a command buffer takes for one request. Immutable. */
public final class VkSelection implements Selection {
    /** In the order of Vulkan's flags, which is also that of the results. */
    static final List<Query> STATISTICS = List.of(
            Query.VERTICES_SUBMITTED,
            Query.PRIMITIVES_SUBMITTED,
            Query.VERTEX_SHADER_INVOCATIONS,
            Query.GEOMETRY_SHADER_INVOCATIONS,
            Query.GEOMETRY_SHADER_PRIMITIVES,
            Query.CLIPPING_INPUT_PRIMITIVES,
            Query.CLIPPING_OUTPUT_PRIMITIVES,
            Query.FRAGMENT_SHADER_INVOCATIONS,
            Query.TESS_CONTROL_PATCHES,
            Query.TESS_EVALUATION_INVOCATIONS,
            Query.COMPUTE_SHADER_INVOCATIONS);

    static final VkSelection NOTHING = new VkSelection(new PassRequest(List.of()), null);

    private static final int COMPUTE = VK10.VK_QUERY_PIPELINE_STATISTIC_COMPUTE_SHADER_INVOCATIONS_BIT;

    private final PassRequest request;
    private final boolean timed;
    private final int[] statisticFlags;
    private final @Nullable QueryLayout statistics;
    private final @Nullable QueryLayout computeStatistics;
    private final @Nullable QueryLayout drawingStatistics;
    private final @Nullable QueryLayout occlusion;
    private final @Nullable HardwarePass hardware;

    /** Works out the queries, given the pass that reads the request's events if it has any. */
    public VkSelection(PassRequest request, @Nullable HardwarePass hardware) {
        this.request = request;
        this.hardware = hardware;
        timed = request.timed();
        statisticFlags = request.inputs().stream().mapToInt(VkSelection::flagOf).toArray();
        int flags = 0;
        for (int flag : statisticFlags) {
            flags |= flag;
        }
        statistics = flags == 0 ? null : QueryLayout.ofStatistics(flags);
        computeStatistics = (flags & COMPUTE) == 0 ? null : QueryLayout.ofStatistics(COMPUTE);
        drawingStatistics = (flags & ~COMPUTE) == 0 ? null : QueryLayout.ofStatistics(flags & ~COMPUTE);
        occlusion = request.inputs().contains(Query.SAMPLES_PASSED) ? QueryLayout.OCCLUSION : null;
    }

    /** Returns whether a query is one of Vulkan's pipeline statistics. */
    public static boolean isStatistic(Query query) {
        return STATISTICS.contains(query);
    }

    @Override
    public PassRequest request() {
        return request;
    }

    boolean timed() {
        return timed;
    }

    /** Returns an input's flag among the statistics, or 0. */
    int statisticFlag(int input) {
        return statisticFlags[input];
    }

    /** A queue takes no statistic of work that it cannot do, and has none to count. */
    @Nullable
    QueryLayout statistics(QueueFamily family) {
        return !family.graphics() ? computeStatistics : family.compute() ? statistics : drawingStatistics;
    }

    @Nullable
    QueryLayout occlusion(QueueFamily family) {
        return family.graphics() ? occlusion : null;
    }

    @Nullable
    HardwarePass hardware() {
        return hardware;
    }

    private static int flagOf(RawCounter input) {
        return input instanceof Query query && isStatistic(query) ? 1 << STATISTICS.indexOf(query) : 0;
    }

    /**
     * The hardware counters of a request.
     *
     * @param layout their pool
     * @param events the event of each of a query's values
     * @param storage the {@code VkPerformanceCounterStorageKHR} of each
     * @param outsideRenderPasses whether any can be read only around whole render passes
     */
    public record HardwarePass(
            QueryLayout layout, List<Event> events, List<Integer> storage, boolean outsideRenderPasses) {}
}
