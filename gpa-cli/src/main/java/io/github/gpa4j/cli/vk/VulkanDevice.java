package io.github.gpa4j.cli.vk;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;

import io.github.gpa4j.Sampler;
import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.VkBackend;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.util.function.BiConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;

/** This machine's best Vulkan device, with one command buffer to run work in. */
public final class VulkanDevice implements AutoCloseable {
    /** What {@code --device} calls it. */
    public static final String NAME = "vulkan";

    final HeadlessDevice owner;
    private final VkCommandBuffer commands;

    /**
     * Opens the device.
     *
     * @throws io.github.gpa4j.GpaException if there is no Vulkan library, driver or device
     */
    public VulkanDevice() {
        owner = new HeadlessDevice(VulkanDevice::prepare, VkBackend::of);
        try {
            commands = owner.newCommandBuffer(owner.mainFamily(), VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        } catch (RuntimeException failure) {
            owner.close();
            throw failure;
        }
    }

    private static void prepare(VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        MemoryStack stack = MemoryStack.stackGet();
        VkPhysicalDeviceFeatures offered = featuresOf(gpu, stack);
        info.pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack)
                .geometryShader(offered.geometryShader())
                .tessellationShader(offered.tessellationShader()));
        VkBackend.prepare(gpu, info, stack);
    }

    private static VkPhysicalDeviceFeatures featuresOf(VkPhysicalDevice gpu, MemoryStack stack) {
        VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.calloc(stack);
        vkGetPhysicalDeviceFeatures(gpu, features);
        return features;
    }

    /** Returns the back end, which is closed with the device. */
    public VkBackend backend() {
        return owner.backend();
    }

    /** Returns whether its pipelines can have a stage. */
    public boolean has(ShaderStage stage) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceFeatures features = featuresOf(owner.device().getPhysicalDevice(), stack);
            return switch (stage) {
                case GEOMETRY -> features.geometryShader();
                case TESS_CONTROL, TESS_EVALUATION -> features.tessellationShader();
                default -> true;
            };
        }
    }

    /**
     * Records and submits work, whose samples must lie around render passes. It then waits, since the one buffer is
     * used again, and the validation layer objects to hardware counters that are read before a wait.
     */
    public void submit(BiConsumer<VkCommandBuffer, Sampler> work) {
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferBeginInfo.calloc(stack).sType$Default();
            info.flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            HeadlessDevice.check(vkBeginCommandBuffer(commands, info), "vkBeginCommandBuffer");
            CommandSampler sampler = backend().sampler(commands);
            sampler.began(info);
            work.accept(commands, sampler);
            sampler.ending();
            HeadlessDevice.check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        }
        owner.submit(owner.queue(), VK_NULL_HANDLE, commands);
        owner.waitIdle();
    }

    /** Makes later work, and the host, see all that earlier work wrote. */
    static void barrier(VkCommandBuffer commands) {
        try (MemoryStack stack = stackPush()) {
            var barrier = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
            int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
            vkCmdPipelineBarrier(commands, all, all | VK_PIPELINE_STAGE_HOST_BIT, 0, barrier, null, null);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
