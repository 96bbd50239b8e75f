package io.github.gpa4j.vk.internal.calls;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import java.util.Set;
import org.lwjgl.vulkan.KHRPerformanceQuery;
import org.lwjgl.vulkan.KHRPortabilitySubset;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkBaseInStructure;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceGroupDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceHostQueryResetFeatures;
import org.lwjgl.vulkan.VkPhysicalDevicePerformanceQueryFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;

/** The device features that counters need, and where a create info keeps each one's flag. */
public enum Feature {
    STATISTICS("pipelineStatisticsQuery"),
    PRECISE_OCCLUSION("occlusionQueryPrecise"),
    HOST_RESET("hostQueryReset"),
    PERFORMANCE_POOLS("performanceCounterQueryPools"),
    MULTIPLE_PERFORMANCE_POOLS("performanceCounterMultipleQueryPools"),
    /** Whether a command buffer may set an event. Only the portability subset and device groups take that away. */
    EVENTS("events");

    private final String vulkanName;

    Feature(String vulkanName) {
        this.vulkanName = vulkanName;
    }

    /** Returns a clause that says that it is off, with the fix. */
    public String whyOff() {
        return "the device was created without the " + vulkanName
                + " feature; VkBackend.prepare turns it on where the driver has it";
    }

    /** Returns the address of its flag in a create info, or {@code NULL} if no structure there has one. */
    long flagIn(VkDeviceCreateInfo info) {
        int subset = KHRPortabilitySubset.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR;
        int performance = KHRPerformanceQuery.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR;
        return switch (this) {
            case STATISTICS -> coreFlag(info, VkPhysicalDeviceFeatures.PIPELINESTATISTICSQUERY);
            case PRECISE_OCCLUSION -> coreFlag(info, VkPhysicalDeviceFeatures.OCCLUSIONQUERYPRECISE);
            case HOST_RESET -> hostResetFlag(info);
            case PERFORMANCE_POOLS ->
                chained(
                        info.pNext(),
                        performance,
                        VkPhysicalDevicePerformanceQueryFeaturesKHR.PERFORMANCECOUNTERQUERYPOOLS);
            case MULTIPLE_PERFORMANCE_POOLS ->
                chained(
                        info.pNext(),
                        performance,
                        VkPhysicalDevicePerformanceQueryFeaturesKHR.PERFORMANCECOUNTERMULTIPLEQUERYPOOLS);
            case EVENTS -> chained(info.pNext(), subset, VkPhysicalDevicePortabilitySubsetFeaturesKHR.EVENTS);
        };
    }

    boolean isOn(VkDeviceCreateInfo info, Set<String> extensions) {
        long flag = flagIn(info);
        boolean flagged = flag != NULL && memGetInt(flag) != 0;
        return this == EVENTS
                ? (flagged || !extensions.contains(Extensions.PORTABILITY_SUBSET)) && !spansSeveralGpus(info)
                : flagged;
    }

    /** Returns the address of a member of the structure of some type in a chain, or {@code NULL} if there is none. */
    public static long chained(long chain, int structureType, int offset) {
        for (long at = chain; at != NULL; at = memGetAddress(at + VkBaseInStructure.PNEXT)) {
            if (memGetInt(at + VkBaseInStructure.STYPE) == structureType) {
                return at + offset;
            }
        }
        return NULL;
    }

    private static boolean spansSeveralGpus(VkDeviceCreateInfo info) {
        long count = chained(
                info.pNext(),
                VK11.VK_STRUCTURE_TYPE_DEVICE_GROUP_DEVICE_CREATE_INFO,
                VkDeviceGroupDeviceCreateInfo.PHYSICALDEVICECOUNT);
        return count != NULL && memGetInt(count) > 1;
    }

    private static long coreFlag(VkDeviceCreateInfo info, int offset) {
        long features = memGetAddress(info.address() + VkDeviceCreateInfo.PENABLEDFEATURES);
        return features != NULL
                ? features + offset
                : chained(
                        info.pNext(),
                        VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                        VkPhysicalDeviceFeatures2.FEATURES + offset);
    }

    private static long hostResetFlag(VkDeviceCreateInfo info) {
        long flag = chained(
                info.pNext(),
                VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                VkPhysicalDeviceVulkan12Features.HOSTQUERYRESET);
        return flag != NULL
                ? flag
                : chained(
                        info.pNext(),
                        VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_QUERY_RESET_FEATURES,
                        VkPhysicalDeviceHostQueryResetFeatures.HOSTQUERYRESET);
    }
}
