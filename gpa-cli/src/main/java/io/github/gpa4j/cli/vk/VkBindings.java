package io.github.gpa4j.cli.vk;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** What a pipeline reads: some images, bound in order, and a few constants for the vertex shader. */
final class VkBindings {
    private static final int CONSTANT_BYTES = 16;

    final long layout;
    private final HeadlessDevice owner;
    private final long set;

    /** Takes the images' {@code VkDescriptorType}. */
    VkBindings(HeadlessDevice owner, int type, List<VkTexture> images) {
        this.owner = owner;
        try (MemoryStack stack = stackPush()) {
            LongBuffer setLayout = stack.longs(createSetLayout(type, images.size(), stack));
            var info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(setLayout)
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_VERTEX_BIT)
                            .size(CONSTANT_BYTES));
            layout = owner.create(
                    "vkCreatePipelineLayout",
                    handle -> vkCreatePipelineLayout(owner.device(), info, null, handle),
                    made -> vkDestroyPipelineLayout(owner.device(), made, null));
            set = allocateSet(type, images.size(), setLayout, stack);
            for (int i = 0; i < images.size(); i++) {
                var image = VkDescriptorImageInfo.calloc(1, stack);
                image.get(0).set(images.get(i).sampler, images.get(i).view, VkTexture.LAYOUT);
                var write = VkWriteDescriptorSet.calloc(1, stack)
                        .sType$Default()
                        .dstSet(set)
                        .dstBinding(i);
                vkUpdateDescriptorSets(
                        owner.device(),
                        write.descriptorType(type).descriptorCount(1).pImageInfo(image),
                        null);
            }
        }
    }

    void bind(VkCommandBuffer commands, int bindPoint, int[] constants) {
        vkCmdBindDescriptorSets(commands, bindPoint, layout, 0, new long[] {set}, null);
        if (constants.length > 0) {
            vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_VERTEX_BIT, 0, constants);
        }
    }

    private long createSetLayout(int type, int count, MemoryStack stack) {
        var bindings = VkDescriptorSetLayoutBinding.calloc(count, stack);
        for (int i = 0; i < count; i++) {
            bindings.get(i).binding(i).descriptorType(type).descriptorCount(1).stageFlags(VK_SHADER_STAGE_ALL);
        }
        var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
        return owner.create(
                "vkCreateDescriptorSetLayout",
                handle -> vkCreateDescriptorSetLayout(owner.device(), info, null, handle),
                made -> vkDestroyDescriptorSetLayout(owner.device(), made, null));
    }

    private long allocateSet(int type, int count, LongBuffer setLayout, MemoryStack stack) {
        var info = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack).type(type).descriptorCount(Math.max(1, count)));
        long pool = owner.create(
                "vkCreateDescriptorPool",
                handle -> vkCreateDescriptorPool(owner.device(), info, null, handle),
                made -> vkDestroyDescriptorPool(owner.device(), made, null));
        var one = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(pool)
                .pSetLayouts(setLayout);
        LongBuffer handle = stack.mallocLong(1);
        HeadlessDevice.check(vkAllocateDescriptorSets(owner.device(), one, handle), "vkAllocateDescriptorSets");
        return handle.get(0);
    }
}
