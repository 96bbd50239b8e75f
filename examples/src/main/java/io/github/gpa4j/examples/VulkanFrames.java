package io.github.gpa4j.examples;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.VkBackend;
import java.nio.LongBuffer;
import java.time.Duration;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** Profiles Vulkan frames that fill a buffer. It takes only the lines that use {@code vk} and {@code sampler}. */
public final class VulkanFrames {
    private static final int FAMILY = 0;
    private static final long BYTES = 16 << 20;

    private VulkanFrames() {}

    /** Prints the last of ten frames. */
    public static void main(String[] arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPhysicalDevice physical = firstDevice(stack);
            VkDeviceCreateInfo createInfo = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(FAMILY)
                            .pQueuePriorities(stack.floats(1)));
            PointerBuffer handle = stack.mallocPointer(1);

            VkBackend.prepare(physical, createInfo, stack);
            check(VK10.vkCreateDevice(physical, createInfo, null, handle));
            VkDevice device = new VkDevice(handle.get(0), physical, createInfo);
            try (VkBackend vk = VkBackend.of(device, FAMILY, createInfo);
                    GpaContext gpa = GpaContext.open(vk);
                    FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
                runFrames(device, vk, profiler, stack);
            }
        }
    }

    private static void runFrames(VkDevice device, VkBackend vk, FrameProfiler profiler, MemoryStack stack) {
        PointerBuffer handle = stack.mallocPointer(1);
        VK10.vkGetDeviceQueue(device, FAMILY, 0, handle);
        VkQueue queue = new VkQueue(handle.get(0), device);
        long buffer = createBuffer(device, stack);
        VkCommandBuffer commands = createCommandBuffer(device, stack);
        VkCommandBufferBeginInfo beginInfo = VkCommandBufferBeginInfo.calloc(stack)
                .sType$Default()
                .flags(VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
        VkSubmitInfo submitInfo = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));

        for (int i = 0; i < 10; i++) {
            check(VK10.vkBeginCommandBuffer(commands, beginInfo));
            CommandSampler sampler = vk.sampler(commands);
            sampler.began(beginInfo);
            try (Sample fill = sampler.beginSample("fill")) {
                VK10.vkCmdFillBuffer(commands, buffer, 0, BYTES, i);
            }
            sampler.ending();
            check(VK10.vkEndCommandBuffer(commands));

            vk.submitting(submitInfo);
            check(VK10.vkQueueSubmit(queue, submitInfo, VK10.VK_NULL_HANDLE));
            profiler.endFrame();
            // A real renderer has several buffers, and waits only for the one that it is about to use again.
            check(VK10.vkQueueWaitIdle(queue));
        }
        profiler.await(Duration.ofSeconds(10), frame -> {
            if (frame.index() == 9) {
                System.out.println(frame.snapshot());
            }
        });
    }

    private static VkPhysicalDevice firstDevice(MemoryStack stack) {
        VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK11.VK_API_VERSION_1_1));
        PointerBuffer handle = stack.mallocPointer(1);
        check(VK10.vkCreateInstance(info, null, handle));
        VkInstance instance = new VkInstance(handle.get(0), info);
        check(VK10.vkEnumeratePhysicalDevices(instance, stack.ints(1), handle));
        return new VkPhysicalDevice(handle.get(0), instance);
    }

    private static long createBuffer(VkDevice device, MemoryStack stack) {
        LongBuffer buffer = stack.mallocLong(1);
        VkBufferCreateInfo info =
                VkBufferCreateInfo.calloc(stack).sType$Default().size(BYTES);
        check(VK10.vkCreateBuffer(device, info.usage(VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT), null, buffer));
        VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
        VK10.vkGetBufferMemoryRequirements(device, buffer.get(0), needs);
        VkMemoryAllocateInfo allocation = VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .allocationSize(needs.size())
                .memoryTypeIndex(Integer.numberOfTrailingZeros(needs.memoryTypeBits()));
        LongBuffer memory = stack.mallocLong(1);
        check(VK10.vkAllocateMemory(device, allocation, null, memory));
        check(VK10.vkBindBufferMemory(device, buffer.get(0), memory.get(0), 0));
        return buffer.get(0);
    }

    private static VkCommandBuffer createCommandBuffer(VkDevice device, MemoryStack stack) {
        LongBuffer pool = stack.mallocLong(1);
        VkCommandPoolCreateInfo info = VkCommandPoolCreateInfo.calloc(stack)
                .sType$Default()
                .flags(VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT)
                .queueFamilyIndex(FAMILY);
        check(VK10.vkCreateCommandPool(device, info, null, pool));
        VkCommandBufferAllocateInfo one =
                VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
        PointerBuffer handle = stack.mallocPointer(1);
        check(VK10.vkAllocateCommandBuffers(device, one.commandPool(pool.get(0)).commandBufferCount(1), handle));
        return new VkCommandBuffer(handle.get(0), device);
    }

    private static void check(int result) {
        if (result < 0) {
            throw new IllegalStateException("A Vulkan call failed with VkResult " + result + ".");
        }
    }
}
