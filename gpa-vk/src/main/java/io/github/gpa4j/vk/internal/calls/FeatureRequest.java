package io.github.gpa4j.vk.internal.calls;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBaseInStructure;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceHostQueryResetFeatures;
import org.lwjgl.vulkan.VkPhysicalDevicePerformanceQueryFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

/** Edits a create info in place, since a chain of unknown structures cannot be copied, and can undo the edits. */
public final class FeatureRequest {
    private final Deque<Runnable> undoing = new ArrayDeque<>();
    private final MemoryStack stack;
    private final long extensionCount;
    private final long extensionNames;
    private final Set<String> offered;

    private FeatureRequest(MemoryStack stack, long extensionCount, long extensionNames, Set<String> offered) {
        this.stack = stack;
        this.extensionCount = extensionCount;
        this.extensionNames = extensionNames;
        this.offered = offered;
    }

    /** Adds the extension that ours depend on, and returns what undoes that. */
    public static Runnable forInstance(VkInstanceCreateInfo info, MemoryStack stack) {
        VkApplicationInfo application = info.pApplicationInfo();
        if (application != null && application.apiVersion() >= VK11.VK_API_VERSION_1_1) {
            return () -> {};
        }
        FeatureRequest request = new FeatureRequest(
                stack,
                info.address() + VkInstanceCreateInfo.ENABLEDEXTENSIONCOUNT,
                info.address() + VkInstanceCreateInfo.PPENABLEDEXTENSIONNAMES,
                Extensions.ofInstance());
        request.addExtension(Extensions.PROPERTIES_2);
        return request::undo;
    }

    /** Turns on what the device has of our features, and returns what undoes that. */
    public static Runnable forDevice(VkPhysicalDevice device, VkDeviceCreateInfo info, MemoryStack stack) {
        FeatureRequest request = new FeatureRequest(
                stack,
                info.address() + VkDeviceCreateInfo.ENABLEDEXTENSIONCOUNT,
                info.address() + VkDeviceCreateInfo.PPENABLEDEXTENSIONNAMES,
                Extensions.of(device));
        request.addCoreFeatures(device, info);
        long getFeatures2 = Extensions.promoted(device, "vkGetPhysicalDeviceFeatures2");
        if (getFeatures2 != NULL) {
            request.addHostReset(device, info);
            request.addPerformanceQueries(device, info, getFeatures2);
            if (!request.addExtension(Extensions.CALIBRATED_TIMESTAMPS)) {
                request.addExtension(Extensions.CALIBRATED_TIMESTAMPS_KHR);
            }
        }
        return request::undo;
    }

    private void addCoreFeatures(VkPhysicalDevice device, VkDeviceCreateInfo info) {
        VkPhysicalDeviceFeatures supported = VkPhysicalDeviceFeatures.calloc(stack);
        VK10.vkGetPhysicalDeviceFeatures(device, supported);
        if (Feature.STATISTICS.flagIn(info) == NULL) {
            putAddress(
                    info.address() + VkDeviceCreateInfo.PENABLEDFEATURES,
                    VkPhysicalDeviceFeatures.calloc(stack).address());
        }
        turnOn(Feature.STATISTICS, info, supported.pipelineStatisticsQuery());
        turnOn(Feature.PRECISE_OCCLUSION, info, supported.occlusionQueryPrecise());
    }

    /** Every device that has the extension, or Vulkan 1.2, has the feature. */
    private void addHostReset(VkPhysicalDevice device, VkDeviceCreateInfo info) {
        if (!addExtension(Extensions.HOST_QUERY_RESET) && !hasVulkan12(device)) {
            return;
        }
        if (Feature.HOST_RESET.flagIn(info) == NULL) {
            chain(
                    info,
                    VkPhysicalDeviceHostQueryResetFeatures.calloc(stack)
                            .sType$Default()
                            .address());
        }
        turnOn(Feature.HOST_RESET, info, true);
    }

    /** LWJGL gives a physical device its instance's capabilities, but the device may be of an older version. */
    private boolean hasVulkan12(VkPhysicalDevice device) {
        VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.calloc(stack);
        VK10.vkGetPhysicalDeviceProperties(device, properties);
        return device.getCapabilities().Vulkan12 && properties.apiVersion() >= VK12.VK_API_VERSION_1_2;
    }

    private void addPerformanceQueries(VkPhysicalDevice device, VkDeviceCreateInfo info, long getFeatures2) {
        if (!addExtension(Extensions.PERFORMANCE_QUERY)) {
            return;
        }
        var supported =
                VkPhysicalDevicePerformanceQueryFeaturesKHR.calloc(stack).sType$Default();
        var all = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(supported.address());
        JNI.callPPV(device.address(), all.address(), getFeatures2);
        if (Feature.PERFORMANCE_POOLS.flagIn(info) == NULL) {
            chain(
                    info,
                    VkPhysicalDevicePerformanceQueryFeaturesKHR.calloc(stack)
                            .sType$Default()
                            .address());
        }
        turnOn(Feature.PERFORMANCE_POOLS, info, supported.performanceCounterQueryPools());
        turnOn(Feature.MULTIPLE_PERFORMANCE_POOLS, info, supported.performanceCounterMultipleQueryPools());
    }

    /** Returns whether the extension is enabled now. */
    private boolean addExtension(String name) {
        int count = memGetInt(extensionCount);
        long names = memGetAddress(extensionNames);
        if (offered.contains(name) && !Extensions.listed(names, count).contains(name)) {
            PointerBuffer longer = stack.mallocPointer(count + 1);
            if (count > 0) {
                longer.put(PointerBuffer.create(names, count));
            }
            longer.put(memAddress(stack.UTF8(name))).flip();
            putAddress(extensionNames, longer.address());
            putInt(extensionCount, count + 1);
        }
        return offered.contains(name);
    }

    private void turnOn(Feature feature, VkDeviceCreateInfo info, boolean supported) {
        if (supported) {
            putInt(feature.flagIn(info), VK10.VK_TRUE);
        }
    }

    private void chain(VkDeviceCreateInfo info, long structure) {
        memPutAddress(structure + VkBaseInStructure.PNEXT, info.pNext());
        putAddress(info.address() + VkDeviceCreateInfo.PNEXT, structure);
    }

    private void putInt(long address, int value) {
        int before = memGetInt(address);
        undoing.push(() -> memPutInt(address, before));
        memPutInt(address, value);
    }

    private void putAddress(long address, long value) {
        long before = memGetAddress(address);
        undoing.push(() -> memPutAddress(address, before));
        memPutAddress(address, value);
    }

    private void undo() {
        while (!undoing.isEmpty()) {
            undoing.pop().run();
        }
    }
}
