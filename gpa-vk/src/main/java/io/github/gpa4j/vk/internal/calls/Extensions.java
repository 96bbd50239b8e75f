package io.github.gpa4j.vk.internal.calls;

import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** The names of the extensions that matter to us, and the lists that they appear in. */
public final class Extensions {
    static final String PROPERTIES_2 = "VK_KHR_get_physical_device_properties2";
    static final String HOST_QUERY_RESET = "VK_EXT_host_query_reset";
    static final String PERFORMANCE_QUERY = "VK_KHR_performance_query";
    static final String CALIBRATED_TIMESTAMPS = "VK_EXT_calibrated_timestamps";
    static final String CALIBRATED_TIMESTAMPS_KHR = "VK_KHR_calibrated_timestamps";
    static final String MEMORY_BUDGET = "VK_EXT_memory_budget";
    static final String DRIVER_PROPERTIES = "VK_KHR_driver_properties";
    static final String MESH_SHADER = "VK_EXT_mesh_shader";
    static final String MESH_SHADER_NV = "VK_NV_mesh_shader";

    /** What a driver that stands on another API, such as MoltenVK, must have turned on. */
    public static final String PORTABILITY_SUBSET = "VK_KHR_portability_subset";

    private Extensions() {}

    /** Returns the extensions that an instance can have. */
    public static Set<String> ofInstance() {
        return enumerate((count, into) -> VK10.vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, into));
    }

    /** Returns the extensions that a device can have. */
    public static Set<String> of(VkPhysicalDevice device) {
        return enumerate(
                (count, into) -> VK10.vkEnumerateDeviceExtensionProperties(device, (ByteBuffer) null, count, into));
    }

    static Set<String> listed(long names, int count) {
        Set<String> listed = new HashSet<>();
        for (int i = 0; i < count; i++) {
            listed.add(memUTF8(memGetAddress(names + (long) i * Pointer.POINTER_SIZE)));
        }
        return listed;
    }

    /** Returns a function that is part of Vulkan 1.1 and an extension of 1.0, or {@code NULL} if neither is on. */
    static long promoted(VkPhysicalDevice device, String name) {
        return VK10.vkGetInstanceProcAddr(
                device.getInstance(), device.getCapabilities().Vulkan11 ? name : name + "KHR");
    }

    private static Set<String> enumerate(BiConsumer<IntBuffer, VkExtensionProperties.@Nullable Buffer> call) {
        IntBuffer count = BufferUtils.createIntBuffer(1);
        call.accept(count, null);
        // The list can be larger than LWJGL's stack.
        VkExtensionProperties.Buffer list = VkExtensionProperties.create(count.get(0));
        call.accept(count, list);
        Set<String> names = new HashSet<>();
        list.limit(count.get(0)).forEach(extension -> names.add(extension.extensionNameString()));
        return names;
    }
}
