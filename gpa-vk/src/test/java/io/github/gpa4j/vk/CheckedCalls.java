package io.github.gpa4j.vk;

import io.github.gpa4j.vk.internal.calls.VkCalls;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.vulkan.KHRPerformanceQuery;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** The real calls, checked for the rules that the validation layer misses. It can also make some of them fail. */
final class CheckedCalls extends VkCalls {
    final List<String> violations = new CopyOnWriteArrayList<>();
    final List<String> labels = new CopyOnWriteArrayList<>();
    final AtomicInteger poolsMade = new AtomicInteger();
    final AtomicInteger poolsDestroyed = new AtomicInteger();
    final AtomicInteger eventsMade = new AtomicInteger();
    volatile int statisticsUsed;
    volatile boolean deviceLost;
    volatile boolean outOfMemory;
    volatile boolean onePerformancePool;
    volatile boolean checking = true;

    private final Set<Long> performancePools = ConcurrentHashMap.newKeySet();
    private final Map<Long, Buffer> buffers = new ConcurrentHashMap<>();

    CheckedCalls(VkDevice device) {
        super(device);
    }

    void began(long commands) {
        buffers.put(commands, new Buffer());
    }

    /** Notes where the following commands stand: 0 outside render passes, and else a number for the subpass. */
    void moved(long commands, int subpass, boolean takesCommands) {
        buffers.get(commands).subpass = subpass;
        buffers.get(commands).takesCommands = takesCommands;
    }

    void executing(long commands, long secondary) {
        Buffer buffer = buffers.get(commands);
        require(buffer.active.isEmpty(), "a query is active around vkCmdExecuteCommands");
        buffer.performancePools.addAll(buffers.getOrDefault(secondary, new Buffer()).performancePools);
        require(!onePerformancePool || buffer.performancePools.size() <= 1, "two performance pools");
    }

    @Override
    public long createQueryPool(VkQueryPoolCreateInfo info) {
        long pool = outOfMemory ? 0 : super.createQueryPool(info);
        poolsMade.addAndGet(pool == 0 ? 0 : 1);
        statisticsUsed = info.pipelineStatistics() == 0 ? statisticsUsed : info.pipelineStatistics();
        if (info.queryType() == KHRPerformanceQuery.VK_QUERY_TYPE_PERFORMANCE_QUERY_KHR) {
            performancePools.add(pool);
        }
        return pool;
    }

    @Override
    public void destroyQueryPool(long pool) {
        poolsDestroyed.incrementAndGet();
        performancePools.remove(pool);
        super.destroyQueryPool(pool);
    }

    @Override
    public void cmdResetQueries(long commands, long pool, int count) {
        require(!performancePools.contains(pool), "a performance query is reset in its own buffer");
        command(commands);
        super.cmdResetQueries(commands, pool, count);
    }

    @Override
    public void cmdWriteTimestamp(long commands, long pool, int query) {
        command(commands);
        super.cmdWriteTimestamp(commands, pool, query);
    }

    @Override
    public long createEvent() {
        eventsMade.incrementAndGet();
        return super.createEvent();
    }

    @Override
    public void cmdSetEvent(long commands, long event) {
        command(commands);
        super.cmdSetEvent(commands, event);
    }

    @Override
    public void cmdBeginQuery(long commands, long pool, int query, int flags) {
        if (checking) {
            Buffer buffer = command(commands);
            buffer.active.put(pool, buffer.subpass);
            if (performancePools.contains(pool)) {
                buffer.performancePools.add(pool);
                require(!onePerformancePool || buffer.performancePools.size() == 1, "two performance pools");
            }
        }
        super.cmdBeginQuery(commands, pool, query, flags);
    }

    @Override
    public void cmdEndQuery(long commands, long pool, int query) {
        if (checking) {
            Buffer buffer = command(commands);
            require(buffer.active.remove(pool) == buffer.subpass, "a query crosses a render pass boundary");
        }
        super.cmdEndQuery(commands, pool, query);
    }

    @Override
    public void cmdBeginLabel(long commands, String name) {
        if (checking) {
            labels.add(name);
        }
        super.cmdBeginLabel(commands, name);
    }

    @Override
    public void cmdEndLabel(long commands) {
        if (checking) {
            labels.add("end");
        }
        super.cmdEndLabel(commands);
    }

    @Override
    protected int eventStatus(long event) {
        return deviceLost ? VK10.VK_ERROR_DEVICE_LOST : super.eventStatus(event);
    }

    private Buffer command(long commands) {
        Buffer buffer = checking ? buffers.get(commands) : null;
        require(buffer == null || buffer.takesCommands, "a command stands where Vulkan takes none");
        return buffer;
    }

    private void require(boolean holds, String violation) {
        if (!holds) {
            violations.add(violation);
        }
    }

    private static final class Buffer {
        final Map<Long, Integer> active = new ConcurrentHashMap<>();
        final Set<Long> performancePools = new HashSet<>();
        int subpass;
        boolean takesCommands = true;
    }
}
