package io.github.gpa4j.vk.internal.log;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import io.github.gpa4j.vk.internal.calls.Feature;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceRenderingInfo;

/** Reads what a secondary buffer inherits. It goes by address, since LWJGL would allocate for each structure. */
final class Inheritance {
    private Inheritance() {}

    static long of(VkCommandBufferBeginInfo info) {
        return memGetAddress(info.address() + VkCommandBufferBeginInfo.PINHERITANCEINFO);
    }

    static boolean hasQueries(long inheritance) {
        return VkCommandBufferInheritanceInfo.nocclusionQueryEnable(inheritance) != 0
                || VkCommandBufferInheritanceInfo.npipelineStatistics(inheritance) != 0;
    }

    static int viewMask(long inheritance) {
        long mask = Feature.chained(
                VkCommandBufferInheritanceInfo.npNext(inheritance),
                VK13.VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDERING_INFO,
                VkCommandBufferInheritanceRenderingInfo.VIEWMASK);
        return mask == NULL ? 0 : memGetInt(mask);
    }
}
