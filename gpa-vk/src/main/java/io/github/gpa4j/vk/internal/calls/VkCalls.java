package io.github.gpa4j.vk.internal.calls;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import java.nio.LongBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTCalibratedTimestamps;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAcquireProfilingLockInfoKHR;
import org.lwjgl.vulkan.VkCalibratedTimestampInfoEXT;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkEventCreateInfo;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/**
 * The calls that we make on a device, from any thread. They go by address: LWJGL's table lacks the extensions that were
 * added behind the application's back, and the agent's hooks must not take our calls for the application's.
 *
 * <p>Tests override methods, to watch the calls and to stand for a failing driver.
 */
public class VkCalls {
    /** What {@link #ticksNow} returns after a failure. */
    public static final long NO_TICKS = Long.MIN_VALUE;

    private static final int MAX_LABEL_LENGTH = 256;

    private final long device;
    private final long createQueryPool;
    private final long destroyQueryPool;
    private final long resetQueryPool;
    private final long getQueryPoolResults;
    private final long cmdResetQueryPool;
    private final long cmdWriteTimestamp;
    private final long cmdBeginQuery;
    private final long cmdEndQuery;
    private final long createEvent;
    private final long destroyEvent;
    private final long resetEvent;
    private final long getEventStatus;
    private final long cmdSetEvent;
    private final long cmdBeginLabel;
    private final long cmdEndLabel;
    private final long getCalibratedTimestamps;
    private final long acquireProfilingLock;
    private final long releaseProfilingLock;
    private volatile boolean lost;

    /** Looks up the functions. Call only those whose features {@link VkGpu} says are on. */
    public VkCalls(VkDevice on) {
        device = on.address();
        createQueryPool = find(on, "vkCreateQueryPool");
        destroyQueryPool = find(on, "vkDestroyQueryPool");
        resetQueryPool = find(on, "vkResetQueryPoolEXT", "vkResetQueryPool");
        getQueryPoolResults = find(on, "vkGetQueryPoolResults");
        cmdResetQueryPool = find(on, "vkCmdResetQueryPool");
        cmdWriteTimestamp = find(on, "vkCmdWriteTimestamp");
        cmdBeginQuery = find(on, "vkCmdBeginQuery");
        cmdEndQuery = find(on, "vkCmdEndQuery");
        createEvent = find(on, "vkCreateEvent");
        destroyEvent = find(on, "vkDestroyEvent");
        resetEvent = find(on, "vkResetEvent");
        getEventStatus = find(on, "vkGetEventStatus");
        cmdSetEvent = find(on, "vkCmdSetEvent");
        boolean labels = on.getPhysicalDevice().getCapabilities().VK_EXT_debug_utils;
        cmdBeginLabel = labels ? find(on, "vkCmdBeginDebugUtilsLabelEXT") : NULL;
        cmdEndLabel = labels ? find(on, "vkCmdEndDebugUtilsLabelEXT") : NULL;
        getCalibratedTimestamps = find(on, "vkGetCalibratedTimestampsEXT", "vkGetCalibratedTimestampsKHR");
        acquireProfilingLock = find(on, "vkAcquireProfilingLockKHR");
        releaseProfilingLock = find(on, "vkReleaseProfilingLockKHR");
    }

    /** Returns whether any call has found the device lost. */
    public final boolean lost() {
        return lost;
    }

    /** Returns a new pool, or 0 if the driver refuses. */
    public long createQueryPool(VkQueryPoolCreateInfo info) {
        return create(createQueryPool, info.address());
    }

    /** Destroys a pool. */
    public void destroyQueryPool(long pool) {
        JNI.callPJPV(device, pool, NULL, destroyQueryPool);
    }

    /** Resets a pool's first queries on the host. */
    public void resetQueries(long pool, int count) {
        JNI.callPJV(device, pool, 0, count, resetQueryPool);
    }

    /** Reads a pool's first queries without waiting, and returns the {@code VkResult}. */
    public int readQueries(long pool, int count, long address, long stride, int flags) {
        return noted(
                JNI.callPJPPJI(device, pool, 0, count, count * stride, address, stride, flags, getQueryPoolResults));
    }

    /** Records the reset of a pool's first queries. */
    public void cmdResetQueries(long commands, long pool, int count) {
        JNI.callPJV(commands, pool, 0, count, cmdResetQueryPool);
    }

    /** Records a timestamp that is taken once all earlier work is done. */
    public void cmdWriteTimestamp(long commands, long pool, int query) {
        JNI.callPJV(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, query, cmdWriteTimestamp);
    }

    /** Records the beginning of a query. */
    public void cmdBeginQuery(long commands, long pool, int query, int flags) {
        JNI.callPJV(commands, pool, query, flags, cmdBeginQuery);
    }

    /** Records the end of a query. */
    public void cmdEndQuery(long commands, long pool, int query) {
        JNI.callPJV(commands, pool, query, cmdEndQuery);
    }

    /** Returns a new event, or 0 if the driver refuses. */
    public long createEvent() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return create(
                    createEvent, VkEventCreateInfo.calloc(stack).sType$Default().address());
        }
    }

    /** Destroys an event. */
    public void destroyEvent(long event) {
        JNI.callPJPV(device, event, NULL, destroyEvent);
    }

    /** Clears an event on the host. */
    public void resetEvent(long event) {
        noted(JNI.callPJI(device, event, resetEvent));
    }

    /** Returns whether an event is set. */
    public final boolean isSet(long event) {
        return noted(eventStatus(event)) == VK10.VK_EVENT_SET;
    }

    /** Records the setting of an event once all earlier work is done. */
    public void cmdSetEvent(long commands, long event) {
        JNI.callPJV(commands, event, VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, cmdSetEvent);
    }

    /** Returns whether the instance has {@code VK_EXT_debug_utils}. */
    public final boolean hasLabels() {
        return cmdBeginLabel != NULL && cmdEndLabel != NULL;
    }

    /** Records the beginning of a debug label. */
    public void cmdBeginLabel(long commands, String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            stack.nUTF8(name.length() > MAX_LABEL_LENGTH ? name.substring(0, MAX_LABEL_LENGTH) : name, true);
            long text = stack.getPointerAddress();
            long label = stack.ncalloc(VkDebugUtilsLabelEXT.ALIGNOF, 1, VkDebugUtilsLabelEXT.SIZEOF);
            memPutInt(label + VkDebugUtilsLabelEXT.STYPE, EXTDebugUtils.VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT);
            memPutAddress(label + VkDebugUtilsLabelEXT.PLABELNAME, text);
            JNI.callPPV(commands, label, cmdBeginLabel);
        }
    }

    /** Records the end of a debug label. */
    public void cmdEndLabel(long commands) {
        JNI.callPV(commands, cmdEndLabel);
    }

    /** Returns the GPU's clock as it stands now, or {@link #NO_TICKS}. */
    public long ticksNow() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // Zero is the device's time domain.
            long info = stack.ncalloc(VkCalibratedTimestampInfoEXT.ALIGNOF, 1, VkCalibratedTimestampInfoEXT.SIZEOF);
            memPutInt(info, EXTCalibratedTimestamps.VK_STRUCTURE_TYPE_CALIBRATED_TIMESTAMP_INFO_EXT);
            long ticks = stack.nmalloc(Long.BYTES, 2 * Long.BYTES);
            int result = noted(JNI.callPPPPI(device, 1, info, ticks, ticks + Long.BYTES, getCalibratedTimestamps));
            return result == VK_SUCCESS ? memGetLong(ticks) : NO_TICKS;
        }
    }

    /** Tries once to take the profiling lock, and returns the {@code VkResult}. */
    public int acquireProfilingLock() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long info =
                    VkAcquireProfilingLockInfoKHR.calloc(stack).sType$Default().address();
            return noted(JNI.callPPI(device, info, acquireProfilingLock));
        }
    }

    /** Lets go of the profiling lock. */
    public void releaseProfilingLock() {
        JNI.callPV(device, releaseProfilingLock);
    }

    /** Returns the {@code VkResult} of asking about an event. */
    protected int eventStatus(long event) {
        return JNI.callPJI(device, event, getEventStatus);
    }

    private long create(long function, long info) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.callocLong(1);
            int result = noted(JNI.callPPPPI(device, info, NULL, memAddress(handle), function));
            return result == VK_SUCCESS ? handle.get(0) : 0;
        }
    }

    private int noted(int result) {
        if (result == VK_ERROR_DEVICE_LOST) {
            lost = true;
        }
        return result;
    }

    private static long find(VkDevice device, String... names) {
        for (String name : names) {
            long address = VK10.vkGetDeviceProcAddr(device, name);
            if (address != NULL) {
                return address;
            }
        }
        return NULL;
    }
}
