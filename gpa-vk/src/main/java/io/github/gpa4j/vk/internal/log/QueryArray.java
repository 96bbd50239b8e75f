package io.github.gpa4j.vk.internal.log;

import io.github.gpa4j.vk.internal.calls.VkCalls;
import java.util.Arrays;
import org.lwjgl.vulkan.VK10;

/** The queries of one layout that a log has, numbered across as many pools as it has come to need. */
final class QueryArray {
    /** Stands for a query that could not be had. */
    static final int NONE = -1;

    final QueryLayout layout;
    private final VkCalls calls;
    private final int poolSize;
    private final int valueCount;
    private long[] pools = {};
    private int[] used = {};
    private int current;
    private int firstValue;

    QueryArray(VkCalls calls, QueryLayout layout) {
        this.calls = calls;
        this.layout = layout;
        poolSize = layout.poolSize();
        valueCount = layout.valueCount();
    }

    /** Returns the first of some queries that follow each other in one pool, or {@link #NONE}. */
    int take(int count, boolean firstPoolOnly) {
        int pool = current < used.length && used[current] + count > poolSize ? current + 1 : current;
        if ((pool > 0 && firstPoolOnly) || (pool == pools.length && !addPool())) {
            return NONE;
        }
        current = pool;
        used[pool] += count;
        return pool * poolSize + used[pool] - count;
    }

    void cmdWriteTimestamp(long commands, int query) {
        calls.cmdWriteTimestamp(commands, pools[query / poolSize], query % poolSize);
    }

    void cmdBegin(long commands, int query) {
        int flags = layout.type() == VK10.VK_QUERY_TYPE_OCCLUSION ? VK10.VK_QUERY_CONTROL_PRECISE_BIT : 0;
        calls.cmdBeginQuery(commands, pools[query / poolSize], query % poolSize, flags);
    }

    void cmdEnd(long commands, int query) {
        calls.cmdEndQuery(commands, pools[query / poolSize], query % poolSize);
    }

    /** Records the reset of the first pool, and returns whether there is one. */
    boolean cmdResetFirstPool(long commands) {
        if (pools.length == 0 && !addPool()) {
            return false;
        }
        calls.cmdResetQueries(commands, pools[0], poolSize);
        return true;
    }

    /** Puts its values at this place among a log's results, and returns the place after them. */
    int placeValues(int first) {
        firstValue = first;
        return first + (used.length == 0 ? 0 : current * poolSize + used[current]) * valueCount;
    }

    /** Returns the place of a query's first value among the log's results. */
    int valueOf(int query) {
        return firstValue + query * valueCount;
    }

    /** Copies the values to a log's results, and returns the first {@code VkResult} that is not success. */
    int read(long results) {
        // Performance queries take no flag, and always give 64 bits.
        int flags = layout.hardware() ? 0 : VK10.VK_QUERY_RESULT_64_BIT;
        int result = VK10.VK_SUCCESS;
        for (int pool = 0; pool < used.length && used[pool] > 0 && result == VK10.VK_SUCCESS; pool++) {
            long address = results + (long) valueOf(pool * poolSize) * Long.BYTES;
            result = calls.readQueries(pools[pool], used[pool], address, (long) valueCount * Long.BYTES, flags);
        }
        return result;
    }

    /** Readies the queries that were taken for another submission. */
    void reset() {
        for (int pool = 0; pool < used.length && used[pool] > 0; pool++) {
            calls.resetQueries(pools[pool], used[pool]);
        }
    }

    /** Readies all queries for another recording. */
    void clear() {
        reset();
        Arrays.fill(used, 0);
        current = 0;
    }

    void destroy() {
        for (long pool : pools) {
            calls.destroyQueryPool(pool);
        }
    }

    private boolean addPool() {
        long pool = layout.createPool(calls);
        if (pool != 0) {
            pools = Arrays.copyOf(pools, pools.length + 1);
            used = Arrays.copyOf(used, pools.length);
            pools[pools.length - 1] = pool;
        }
        return pool != 0;
    }
}
