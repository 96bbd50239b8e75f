package io.github.gpa4j.vk.internal.shared;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.vk.VkBackend;
import io.github.gpa4j.vk.internal.calls.Extensions;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * A device with no window, on the best GPU that can draw, with a queue of each family that can be measured. The back
 * end does not use it. For one thread, except that command buffers of different pools can be recorded on any.
 */
public final class HeadlessDevice implements AutoCloseable {
    private static final List<Integer> TYPES_BEST_FIRST = List.of(
            VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_CPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER);

    // Without this the loader hides MoltenVK. The oldest LWJGL lacks the names.
    private static final String PORTABILITY_ENUMERATION = "VK_KHR_portability_enumeration";
    private static final int ENUMERATE_PORTABILITY_BIT = 1;

    private final Deque<Runnable> releases = new ArrayDeque<>();
    private final List<QueueFamily> families;
    private final int mainFamily;
    private final VkDevice device;
    private final VkQueue queue;
    private final VkBackend backend;

    /**
     * Opens a device with all our features.
     *
     * @throws GpaException if there is no Vulkan library, driver or device
     */
    public HeadlessDevice() {
        this((physical, info) -> VkBackend.prepare(physical, info, MemoryStack.stackGet()), VkBackend::of);
    }

    /** Opens a device whose create info and back end are a test's to choose. */
    public HeadlessDevice(BiConsumer<VkPhysicalDevice, VkDeviceCreateInfo> prepare, BackendFactory factory) {
        this(List.of(), prepare, factory);
    }

    /** Opens such a device on an instance with more extensions, as far as they are offered. */
    public HeadlessDevice(
            List<String> instanceExtensions,
            BiConsumer<VkPhysicalDevice, VkDeviceCreateInfo> prepare,
            BackendFactory factory) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPhysicalDevice physical = bestDevice(createInstance(instanceExtensions, stack), stack);
            families = VkGpu.familiesOf(physical).stream()
                    .filter(QueueFamily::measurable)
                    .toList();
            mainFamily = families.stream()
                    .filter(QueueFamily::graphics)
                    .findFirst()
                    .orElseThrow()
                    .index();
            VkDeviceQueueCreateInfo.Buffer queues = VkDeviceQueueCreateInfo.calloc(families.size(), stack);
            for (int i = 0; i < families.size(); i++) {
                queues.get(i).sType$Default().queueFamilyIndex(families.get(i).index());
                queues.get(i).pQueuePriorities(stack.floats(1));
            }
            VkDeviceCreateInfo info =
                    VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(queues);
            if (Extensions.of(physical).contains(Extensions.PORTABILITY_SUBSET)) {
                info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(Extensions.PORTABILITY_SUBSET)));
            }
            prepare.accept(physical, info);
            PointerBuffer handle = stack.mallocPointer(1);
            check(VK10.vkCreateDevice(physical, info, null, handle), "vkCreateDevice");
            device = new VkDevice(handle.get(0), physical, info);
            releases.push(() -> VK10.vkDestroyDevice(device(), null));
            queue = queue(mainFamily);
            backend = factory.of(device, mainFamily, info);
            releases.push(backend::close);
        } catch (RuntimeException failure) {
            release();
            throw failure;
        } catch (LinkageError failure) {
            release();
            throw new GpaException(
                    "No Vulkan library could be loaded. Install the Vulkan loader and your GPU's driver.", failure);
        }
    }

    /** Throws unless a {@code VkResult} is success. */
    public static void check(int result, String call) {
        if (result != VK10.VK_SUCCESS) {
            throw new GpaException(call + " failed with VkResult " + result + ".");
        }
    }

    /** Returns the device. */
    public VkDevice device() {
        return device;
    }

    /** Returns its back end, which is closed with it. */
    public VkBackend backend() {
        return backend;
    }

    /** Returns the number of the first family that can draw. */
    public int mainFamily() {
        return mainFamily;
    }

    /** Returns the numbers of the families that can dispatch but not draw. */
    public List<Integer> computeFamilies() {
        return families.stream()
                .filter(family -> !family.graphics())
                .map(QueueFamily::index)
                .toList();
    }

    /** Returns the main queue. */
    public VkQueue queue() {
        return queue;
    }

    /** Returns a family's queue. */
    public VkQueue queue(int family) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            VK10.vkGetDeviceQueue(device, family, 0, handle);
            return new VkQueue(handle.get(0), device);
        }
    }

    /** Makes an object that is destroyed with the device, and returns its handle. */
    public long create(String call, ToIntFunction<LongBuffer> create, LongConsumer destroy) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            check(create.applyAsInt(handle), call);
            long made = handle.get(0);
            releases.push(() -> destroy.accept(made));
            return made;
        }
    }

    /** Returns a command buffer of some {@code VkCommandBufferLevel}, in a pool of its own. It can be begun again. */
    public VkCommandBuffer newCommandBuffer(int family, int level) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkCommandPoolCreateInfo info = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT)
                    .queueFamilyIndex(family);
            long pool = create(
                    "vkCreateCommandPool",
                    handle -> VK10.vkCreateCommandPool(device, info, null, handle),
                    made -> VK10.vkDestroyCommandPool(device, made, null));
            VkCommandBufferAllocateInfo one = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .level(level)
                    .commandBufferCount(1);
            PointerBuffer handle = stack.mallocPointer(1);
            check(VK10.vkAllocateCommandBuffers(device, one, handle), "vkAllocateCommandBuffers");
            return new VkCommandBuffer(handle.get(0), device);
        }
    }

    /** Tells the back end of some buffers, and submits them as one batch with a fence or 0. */
    public void submit(VkQueue to, long fence, VkCommandBuffer... buffers) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkSubmitInfo batch = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(buffers));
            backend.submitting(batch);
            check(VK10.vkQueueSubmit(to, batch, fence), "vkQueueSubmit");
        }
    }

    /** Waits until all queues have finished. */
    public void waitIdle() {
        check(VK10.vkDeviceWaitIdle(device), "vkDeviceWaitIdle");
    }

    @Override
    public void close() {
        if (!releases.isEmpty()) {
            VK10.vkDeviceWaitIdle(device);
            release();
        }
    }

    private void release() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }

    private VkInstance createInstance(List<String> extensions, MemoryStack stack) {
        int version = Math.min(VK.getInstanceVersionSupported(), VK13.VK_API_VERSION_1_3);
        VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(version));
        Set<String> offered = Extensions.ofInstance();
        info.flags(offered.contains(PORTABILITY_ENUMERATION) ? ENUMERATE_PORTABILITY_BIT : 0);
        Stream<String> ours = Stream.of(EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME, PORTABILITY_ENUMERATION);
        info.ppEnabledExtensionNames(stack.pointers(Stream.concat(ours, extensions.stream())
                .filter(offered::contains)
                .mapToLong(name -> MemoryUtil.memAddress(stack.UTF8(name)))
                .toArray()));
        VkBackend.prepare(info, stack);
        PointerBuffer handle = stack.mallocPointer(1);
        int result = VK10.vkCreateInstance(info, null, handle);
        if (result == VK10.VK_ERROR_INCOMPATIBLE_DRIVER) {
            throw new GpaException("There is no Vulkan driver. Install your GPU's, or Mesa's lavapipe.");
        }
        check(result, "vkCreateInstance");
        VkInstance instance = new VkInstance(handle.get(0), info);
        releases.push(() -> VK10.vkDestroyInstance(instance, null));
        return instance;
    }

    private static VkPhysicalDevice bestDevice(VkInstance instance, MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        VK10.vkEnumeratePhysicalDevices(instance, count, null);
        PointerBuffer handles = stack.mallocPointer(count.get(0));
        VK10.vkEnumeratePhysicalDevices(instance, count, handles);
        VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.calloc(stack);
        return IntStream.range(0, count.get(0))
                .mapToObj(i -> new VkPhysicalDevice(handles.get(i), instance))
                .filter(physical -> VkGpu.familiesOf(physical).stream().anyMatch(QueueFamily::graphics))
                .min(Comparator.comparingInt(physical -> {
                    VK10.vkGetPhysicalDeviceProperties(physical, properties);
                    return TYPES_BEST_FIRST.indexOf(properties.deviceType());
                }))
                .orElseThrow(() -> new GpaException("No Vulkan driver has a device that can draw."));
    }

    /** Makes a back end, as {@link VkBackend#of} does. */
    public interface BackendFactory {
        /** Returns the back end of a new device. */
        VkBackend of(VkDevice device, int queueFamily, VkDeviceCreateInfo createInfo);
    }
}
