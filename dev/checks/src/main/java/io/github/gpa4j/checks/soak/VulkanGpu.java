package io.github.gpa4j.checks.soak;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import io.github.gpa4j.vk.internal.shared.VkScene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;

/** A device whose command buffers are allocated for one use and then freed. It listens to the validation layer. */
final class VulkanGpu implements Gpu {
    /** The listener outlives the device, so as to hear of objects that were left on it, and is itself left over. */
    private static final String LISTENER_LEFT_OVER = "VUID-vkDestroyInstance-instance-00629";

    final HeadlessDevice device;
    private final VkScene scene;
    private final List<VkCommandBuffer> submitted = new ArrayList<>();
    private final long pool;

    VulkanGpu(Consumer<String> faults) {
        this(faults, new HeadlessDevice());
    }

    VulkanGpu(Consumer<String> faults, HeadlessDevice device) {
        this.device = device;
        scene = new VkScene(device, 8, 0);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var listener = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback((severity, type, data, user) -> {
                        String id = VkDebugUtilsMessengerCallbackDataEXT.create(data)
                                .pMessageIdNameString();
                        if (!LISTENER_LEFT_OVER.equals(id)) {
                            faults.accept("Vulkan validation: " + id);
                        }
                        return VK10.VK_FALSE;
                    });
            HeadlessDevice.check(
                    EXTDebugUtils.vkCreateDebugUtilsMessengerEXT(
                            device.device().getPhysicalDevice().getInstance(), listener, null, stack.mallocLong(1)),
                    "vkCreateDebugUtilsMessengerEXT");
            var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(device.mainFamily());
            pool = device.create(
                    "vkCreateCommandPool",
                    handle -> VK10.vkCreateCommandPool(device.device(), info, null, handle),
                    made -> VK10.vkDestroyCommandPool(device.device(), made, null));
        }
    }

    @Override
    public Backend backend() {
        return device.backend();
    }

    /** Vulkan has no call that lists objects. The layer names those that are left when the device is destroyed. */
    @Override
    public List<Resource> resources() {
        return List.of();
    }

    @Override
    public void draw() {
        submit(this::renderPass);
    }

    /** The sample goes into the command buffer, as in a Vulkan game. */
    @Override
    public void drawScene(Sampler unused) {
        submit(commands -> {
            try (Sample shadows = device.backend().sampler(commands).beginSample("shadows")) {
                renderPass(commands);
            }
            renderPass(commands);
        });
    }

    void renderPass(VkCommandBuffer commands) {
        scene.beginRenderPass(commands, VK10.VK_SUBPASS_CONTENTS_INLINE);
        scene.draw(commands, 1, 0);
        VK10.vkCmdEndRenderPass(commands);
    }

    void submit(Consumer<VkCommandBuffer> work) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            var one = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
            HeadlessDevice.check(
                    VK10.vkAllocateCommandBuffers(
                            device.device(), one.commandPool(pool).commandBufferCount(1), handle),
                    "vkAllocateCommandBuffers");
            VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device.device());
            var info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            HeadlessDevice.check(VK10.vkBeginCommandBuffer(commands, info), "vkBeginCommandBuffer");
            CommandSampler sampler = device.backend().sampler(commands);
            sampler.began(info);
            work.accept(commands);
            sampler.ending();
            HeadlessDevice.check(VK10.vkEndCommandBuffer(commands), "vkEndCommandBuffer");
            device.submit(device.queue(), 0, commands);
            submitted.add(commands);
        }
        // The layer objects to hardware counters that are read before the program has waited for them.
        device.waitIdle();
    }

    @Override
    public void swap() {
        finish();
    }

    @Override
    public void finish() {
        for (VkCommandBuffer commands : submitted) {
            device.backend().freed(commands);
            VK10.vkFreeCommandBuffers(device.device(), pool, commands);
        }
        submitted.clear();
    }

    @Override
    public void close() {
        finish();
        device.close();
    }
}
