package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.vk.internal.calls.VkCalls;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRPerformanceQuery;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import org.lwjgl.vulkan.VkQueryPoolPerformanceCreateInfoKHR;

/**
 * What the queries of one pool measure. Each of a query's values takes 64 bits.
 *
 * @param type the {@code VkQueryType}
 * @param statistics the statistics' flags, or 0
 * @param family the queue family of the hardware counters, or 0
 * @param counters the driver's numbers of the hardware counters, or none
 */
public record QueryLayout(int type, int statistics, int family, List<Integer> counters) {
    static final QueryLayout TIMESTAMPS = new QueryLayout(VK10.VK_QUERY_TYPE_TIMESTAMP, 0, 0, List.of());
    static final QueryLayout OCCLUSION = new QueryLayout(VK10.VK_QUERY_TYPE_OCCLUSION, 0, 0, List.of());

    /** Returns the layout that reads these hardware counters. */
    public static QueryLayout ofCounters(int family, List<Integer> counters) {
        return new QueryLayout(KHRPerformanceQuery.VK_QUERY_TYPE_PERFORMANCE_QUERY_KHR, 0, family, counters);
    }

    static QueryLayout ofStatistics(int flags) {
        return new QueryLayout(VK10.VK_QUERY_TYPE_PIPELINE_STATISTICS, flags, 0, List.of());
    }

    /** Returns whether it reads hardware counters. */
    public boolean hardware() {
        return !counters.isEmpty();
    }

    /** Returns a new pool, whose queries have been reset, or 0 if the driver refuses. */
    public long createPool(VkCalls calls) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkQueryPoolCreateInfo info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(type)
                    .queryCount(poolSize())
                    .pipelineStatistics(statistics);
            if (hardware()) {
                info.pNext(describeCounters(stack).address());
            }
            long pool = calls.createQueryPool(info);
            if (pool != 0) {
                calls.resetQueries(pool, poolSize());
            }
            return pool;
        }
    }

    /** Returns the hardware counters as the driver takes them. */
    public VkQueryPoolPerformanceCreateInfoKHR describeCounters(MemoryStack stack) {
        return VkQueryPoolPerformanceCreateInfoKHR.calloc(stack)
                .sType$Default()
                .queueFamilyIndex(family)
                .pCounterIndices(
                        stack.ints(counters.stream().mapToInt(Integer::intValue).toArray()));
    }

    /** Does what {@code equals} does, which would allocate iterators for the lists. */
    boolean matches(QueryLayout other) {
        boolean same = type == other.type
                && statistics == other.statistics
                && family == other.family
                && counters.size() == other.counters.size();
        for (int i = 0; same && i < counters.size(); i++) {
            same = counters.get(i).equals(other.counters.get(i));
        }
        return same;
    }

    int valueCount() {
        return Math.max(1, counters.size() + Integer.bitCount(statistics));
    }

    int poolSize() {
        return type == VK10.VK_QUERY_TYPE_TIMESTAMP ? 256 : 128;
    }
}
