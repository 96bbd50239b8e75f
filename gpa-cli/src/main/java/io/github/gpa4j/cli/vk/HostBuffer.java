package io.github.gpa4j.cli.vk;

import static io.github.gpa4j.vk.internal.shared.HeadlessDevice.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyBuffer;
import static org.lwjgl.vulkan.VK10.vkFreeMemory;
import static org.lwjgl.vulkan.VK10.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK10.vkMapMemory;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;

/**
 * A buffer of vertices, indices or pixels that stays mapped.
 *
 * @param handle its {@code VkBuffer}
 * @param bytes its contents
 */
public record HostBuffer(long handle, ByteBuffer bytes) {
    private static final int USAGE = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    /** Makes one of so many bytes. */
    public static HostBuffer of(VulkanDevice gpu, int size) {
        HeadlessDevice owner = gpu.owner;
        try (MemoryStack stack = stackPush()) {
            var info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(USAGE);
            long buffer = owner.create(
                    "vkCreateBuffer",
                    handle -> vkCreateBuffer(owner.device(), info, null, handle),
                    made -> vkDestroyBuffer(owner.device(), made, null));
            VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
            vkGetBufferMemoryRequirements(owner.device(), buffer, needs);
            long memory =
                    allocate(owner, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            check(vkBindBufferMemory(owner.device(), buffer, memory, 0), "vkBindBufferMemory");
            PointerBuffer address = stack.mallocPointer(1);
            check(vkMapMemory(owner.device(), memory, 0, size, 0, address), "vkMapMemory");
            return new HostBuffer(buffer, address.getByteBuffer(0, size));
        }
    }

    /** Allocates memory that has some {@code VkMemoryPropertyFlags}. */
    static long allocate(HeadlessDevice owner, VkMemoryRequirements needs, int properties) {
        try (MemoryStack stack = stackPush()) {
            var offered = VkPhysicalDeviceMemoryProperties.calloc(stack);
            vkGetPhysicalDeviceMemoryProperties(owner.device().getPhysicalDevice(), offered);
            int type = IntStream.range(0, offered.memoryTypeCount())
                    .filter(i -> (needs.memoryTypeBits() & 1 << i) != 0)
                    .filter(i -> (offered.memoryTypes(i).propertyFlags() & properties) == properties)
                    .findFirst()
                    .orElseThrow(() -> new GpaException("The Vulkan device has no suitable type of memory."));
            var info = VkMemoryAllocateInfo.calloc(stack).sType$Default();
            info.allocationSize(needs.size()).memoryTypeIndex(type);
            return owner.create(
                    "vkAllocateMemory",
                    handle -> vkAllocateMemory(owner.device(), info, null, handle),
                    made -> vkFreeMemory(owner.device(), made, null));
        }
    }
}
