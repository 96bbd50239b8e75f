package io.github.gpa4j.vk.internal.calls;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;

import io.github.gpa4j.spi.DeviceFacts;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * What a device is, and what it was created with. Immutable.
 *
 * @param physical the physical device
 * @param facts its name and driver
 * @param driverId its {@code VkDriverId}, or 0 if it does not say
 * @param nanosPerTick the period of its timestamps
 * @param families all its queue families
 * @param main the family whose hardware counters are offered
 * @param features those of our features that are on
 * @param offered the extensions that it has
 * @param enabled the extensions that are on
 */
public record VkGpu(
        VkPhysicalDevice physical,
        DeviceFacts facts,
        int driverId,
        double nanosPerTick,
        List<QueueFamily> families,
        QueueFamily main,
        Set<Feature> features,
        Set<String> offered,
        Set<String> enabled) {
    private static final Pattern MESA_VERSION = Pattern.compile("Mesa (\\d{1,4})\\.");
    private static final int MAX_PCI_VENDOR = 0xFFFF;
    private static final Map<Integer, String> VENDORS = Map.of(
            0x1002,
            "AMD",
            0x10DE,
            "NVIDIA",
            0x8086,
            "Intel",
            0x13B5,
            "Arm",
            0x5143,
            "Qualcomm",
            0x106B,
            "Apple",
            0x1010,
            "Imagination",
            0x14E4,
            "Broadcom",
            0x10005,
            "Mesa");

    private static final Set<String> MAKERS_OF_TILERS = Set.of("Arm", "Qualcomm", "Apple", "Imagination", "Broadcom");

    /** Asks the driver, and reads the create info. */
    public static VkGpu inspect(VkPhysicalDevice physical, int queueFamily, VkDeviceCreateInfo info) {
        List<Integer> created = info.pQueueCreateInfos().stream()
                .map(queues -> queues.queueFamilyIndex())
                .toList();
        if (!created.contains(queueFamily)) {
            throw new IllegalArgumentException(
                    "The device has no queue of family " + queueFamily + ". Give one of " + created + ".");
        }
        Set<String> offered = Extensions.of(physical);
        Set<String> enabled = Extensions.listed(
                memGetAddress(info.address() + VkDeviceCreateInfo.PPENABLEDEXTENSIONNAMES),
                info.enabledExtensionCount());
        Set<Feature> features = EnumSet.allOf(Feature.class);
        features.removeIf(feature -> !feature.isOn(info, enabled));
        List<QueueFamily> families = familiesOf(physical);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
            var all = VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver.address());
            long getProperties2 = Extensions.promoted(physical, "vkGetPhysicalDeviceProperties2");
            if (getProperties2 != NULL && offered.contains(Extensions.DRIVER_PROPERTIES)) {
                JNI.callPPV(physical.address(), all.address(), getProperties2);
            } else {
                VK10.vkGetPhysicalDeviceProperties(physical, all.properties());
            }
            return new VkGpu(
                    physical,
                    factsOf(all.properties(), driver),
                    driver.driverID(),
                    all.properties().limits().timestampPeriod(),
                    families,
                    families.get(queueFamily),
                    features,
                    offered,
                    enabled);
        }
    }

    /** Returns a device's queue families. */
    public static List<QueueFamily> familiesOf(VkPhysicalDevice physical) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.callocInt(1);
            VK10.vkGetPhysicalDeviceQueueFamilyProperties(physical, count, null);
            VkQueueFamilyProperties.Buffer list = VkQueueFamilyProperties.calloc(count.get(0), stack);
            VK10.vkGetPhysicalDeviceQueueFamilyProperties(physical, count, list);
            List<QueueFamily> families = new ArrayList<>();
            for (VkQueueFamilyProperties family : list) {
                families.add(new QueueFamily(
                        families.size(),
                        (family.queueFlags() & VK10.VK_QUEUE_GRAPHICS_BIT) != 0,
                        (family.queueFlags() & VK10.VK_QUEUE_COMPUTE_BIT) != 0,
                        family.timestampValidBits()));
            }
            return List.copyOf(families);
        }
    }

    /** Returns whether a feature is on. */
    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    /** Returns a clause that says why a feature cannot be used, or null if it can. */
    public @Nullable String whyLacking(Feature feature) {
        return has(feature) ? null : feature.whyOff();
    }

    /** Returns whether the driver has hardware counters, on or not. */
    public boolean offersPerformanceQueries() {
        return offered.contains(Extensions.PERFORMANCE_QUERY);
    }

    /** Returns whether the GPU's clock can be read from the host. */
    public boolean calibrated() {
        return enabled.contains(Extensions.CALIBRATED_TIMESTAMPS)
                || enabled.contains(Extensions.CALIBRATED_TIMESTAMPS_KHR);
    }

    /** Returns whether the application may draw with mesh shaders. */
    public boolean meshShaders() {
        return enabled.contains(Extensions.MESH_SHADER) || enabled.contains(Extensions.MESH_SHADER_NV);
    }

    /** Returns whether the GPU renders in tiles. */
    public boolean tiler() {
        return MAKERS_OF_TILERS.contains(facts.vendor());
    }

    /** Returns whether the driver is from a Mesa older than this major version. */
    public boolean mesaBefore(int major) {
        Matcher version = MESA_VERSION.matcher(facts.driver());
        return version.find() && Integer.parseInt(version.group(1)) < major;
    }

    private static DeviceFacts factsOf(VkPhysicalDeviceProperties device, VkPhysicalDeviceDriverProperties driver) {
        int api = device.apiVersion();
        String version = "Vulkan " + VK10.VK_API_VERSION_MAJOR(api) + "." + VK10.VK_API_VERSION_MINOR(api) + " "
                + driver.driverNameString() + " " + driver.driverInfoString();
        return new DeviceFacts(
                VENDORS.getOrDefault(device.vendorID(), String.format(Locale.ROOT, "vendor 0x%X", device.vendorID())),
                device.deviceNameString(),
                version.strip(),
                device.vendorID() <= MAX_PCI_VENDOR ? OptionalInt.of(device.deviceID()) : OptionalInt.empty(),
                false);
    }
}
