package io.github.gpa4j.vk;

import io.github.gpa4j.Backend;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.vk.internal.ProfiledDevice;
import io.github.gpa4j.vk.internal.calls.FeatureRequest;
import io.github.gpa4j.vk.internal.calls.VkCalls;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/**
 * The counters of a Vulkan device, reached through LWJGL.
 *
 * <p>Samples are taken in command buffers, through {@link #sampler}, on any thread. They join the frame or pass in
 * which their buffer is {@linkplain #submitting submitted}. A sample on the profiler or pass itself covers the buffers
 * that are submitted while it is open. One context at a time can be open on a back end.
 *
 * <p>Command buffers refer to our query pools, so the back end outlives its contexts. Close it just before the device.
 */
public final class VkBackend extends Backend implements AutoCloseable {
    private final ProfiledDevice device;

    VkBackend(VkGpu gpu, VkCalls calls) {
        device = new ProfiledDevice(gpu, calls);
    }

    /**
     * Adds what a Vulkan 1.0 instance needs before its devices can be prepared. A later version needs nothing.
     *
     * @param stack holds the additions, so its frame must last until {@code vkCreateInstance} has returned
     * @return an action that takes the additions out again
     */
    public static Runnable prepare(VkInstanceCreateInfo createInfo, MemoryStack stack) {
        return FeatureRequest.forInstance(createInfo, stack);
    }

    /**
     * Turns on the features and extensions that counters need, as far as the device has them. Call it last before
     * {@code vkCreateDevice}. It changes the create info and the structures in its chain.
     *
     * @param stack holds the additions, so its frame must last until {@link #of} has returned
     * @return an action that takes the additions out again, as for a second attempt after a failure
     */
    public static Runnable prepare(VkPhysicalDevice physicalDevice, VkDeviceCreateInfo createInfo, MemoryStack stack) {
        return FeatureRequest.forDevice(physicalDevice, createInfo, stack);
    }

    /**
     * Returns the back end of a device. A counter whose feature is off is not offered, and the reason names it.
     *
     * @param queueFamily the family of the main queue, whose hardware counters are offered
     * @param createInfo what the device was created with; it is not kept
     * @throws IllegalArgumentException if the device has no queue of that family
     */
    public static VkBackend of(VkDevice device, int queueFamily, VkDeviceCreateInfo createInfo) {
        return new VkBackend(VkGpu.inspect(device.getPhysicalDevice(), queueFamily, createInfo), new VkCalls(device));
    }

    /** Returns the sampler of a command buffer of the main queue family. It is the same until {@link #freed}. */
    public CommandSampler sampler(VkCommandBuffer commandBuffer) {
        return device.recorders().of(commandBuffer.address(), device.mainFamily());
    }

    /**
     * Returns the sampler of a command buffer whose pool has this queue family.
     *
     * @throws IllegalArgumentException if there is no such family
     */
    public CommandSampler sampler(VkCommandBuffer commandBuffer, int queueFamily) {
        return device.recorders().of(commandBuffer.address(), queueFamily);
    }

    /**
     * Adds a primary buffer's samples to the current frame or pass. Call it <em>before</em> each submission, on any
     * thread, and also while nothing is measured: it resets the queries of a buffer that is submitted again.
     */
    public void submitting(VkCommandBuffer commandBuffer) {
        device.recorders().submitting(commandBuffer.address());
    }

    /** Does {@link #submitting(VkCommandBuffer)} for each buffer of a batch. */
    public void submitting(VkSubmitInfo batch) {
        long buffers = MemoryUtil.memGetAddress(batch.address() + VkSubmitInfo.PCOMMANDBUFFERS);
        for (int i = 0; i < batch.commandBufferCount(); i++) {
            device.recorders().submitting(MemoryUtil.memGetAddress(buffers + (long) i * Pointer.POINTER_SIZE));
        }
    }

    /** Does {@link #submitting(VkCommandBuffer)} for each buffer of a batch for {@code vkQueueSubmit2}. */
    public void submitting(VkSubmitInfo2 batch) {
        long infos = MemoryUtil.memGetAddress(batch.address() + VkSubmitInfo2.PCOMMANDBUFFERINFOS);
        for (int i = 0; i < batch.commandBufferInfoCount(); i++) {
            long info = infos + (long) i * VkCommandBufferSubmitInfo.SIZEOF;
            device.recorders().submitting(MemoryUtil.memGetAddress(info + VkCommandBufferSubmitInfo.COMMANDBUFFER));
        }
    }

    /** Forgets a command buffer. Call it before freeing the buffer or destroying its pool. */
    public void freed(VkCommandBuffer commandBuffer) {
        device.recorders().freed(commandBuffer.address());
    }

    /** Does {@link #freed(VkCommandBuffer)} for each of some buffers. */
    public void freed(PointerBuffer commandBuffers) {
        for (int i = commandBuffers.position(); i < commandBuffers.limit(); i++) {
            device.recorders().freed(commandBuffers.get(i));
        }
    }

    /**
     * Destroys our query pools. Call it once the device is idle and no thread records, before {@code vkDestroyDevice}.
     * Buffers that were recorded with a sampler must not be submitted afterwards. A context that is still open sees
     * the device as lost.
     */
    @Override
    public void close() {
        device.close();
    }

    /**
     * Not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
    protected Driver connect() {
        return device.connect();
    }
}
