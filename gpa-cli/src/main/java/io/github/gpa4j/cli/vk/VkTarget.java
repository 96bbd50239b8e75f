package io.github.gpa4j.cli.vk;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCreateFramebuffer;
import static org.lwjgl.vulkan.VK10.vkCreateRenderPass;
import static org.lwjgl.vulkan.VK10.vkDestroyFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;

import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDescription;

/** A render pass and its framebuffer, with a colour image, a depth buffer or both. */
public final class VkTarget {
    final Size size;
    final boolean hasColour;
    final long renderPass;
    private final List<VkTexture> images;
    private final float[] background;
    private final long framebuffer;

    /**
     * Makes a target.
     *
     * @param background the colour that each pass first clears to, along with the depth; none to keep what is there
     */
    public VkTarget(VulkanDevice gpu, List<VkTexture> images, float... background) {
        this.images = images;
        this.background = background.clone();
        size = images.get(0).size;
        hasColour = !images.stream().allMatch(VkTexture::isDepth);
        HeadlessDevice owner = gpu.owner;
        try (MemoryStack stack = stackPush()) {
            renderPass = createRenderPass(owner, stack);
            var info = VkFramebufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(renderPass)
                    .pAttachments(stack.longs(
                            images.stream().mapToLong(image -> image.view).toArray()))
                    .width(size.width())
                    .height(size.height())
                    .layers(1);
            framebuffer = owner.create(
                    "vkCreateFramebuffer",
                    handle -> vkCreateFramebuffer(owner.device(), info, null, handle),
                    made -> vkDestroyFramebuffer(owner.device(), made, null));
        }
    }

    /** Records one render pass, whose results later work can read. */
    public void pass(VkCommandBuffer commands, Runnable draws) {
        try (MemoryStack stack = stackPush()) {
            VkClearValue.Buffer clears = VkClearValue.calloc(images.size(), stack);
            for (int i = 0; i < images.size(); i++) {
                if (images.get(i).isDepth()) {
                    clears.get(i).depthStencil().depth(1);
                } else {
                    clears.get(i).color().float32().put(background);
                }
            }
            var info = VkRenderPassBeginInfo.calloc(stack).sType$Default().renderPass(renderPass);
            info.framebuffer(framebuffer)
                    .pClearValues(clears)
                    .renderArea()
                    .extent()
                    .set(size.width(), size.height());
            vkCmdBeginRenderPass(commands, info, VK_SUBPASS_CONTENTS_INLINE);
        }
        draws.run();
        vkCmdEndRenderPass(commands);
        VulkanDevice.barrier(commands);
    }

    private long createRenderPass(HeadlessDevice owner, MemoryStack stack) {
        var attachments = VkAttachmentDescription.calloc(images.size(), stack);
        var subpass = VkSubpassDescription.calloc(1, stack);
        for (int i = 0; i < images.size(); i++) {
            attachments
                    .get(i)
                    .format(images.get(i).format)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .loadOp(background.length == 0 ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_CLEAR)
                    .initialLayout(VkTexture.LAYOUT)
                    .finalLayout(VkTexture.LAYOUT);
            var reference = VkAttachmentReference.calloc(1, stack).attachment(i).layout(VkTexture.LAYOUT);
            if (images.get(i).isDepth()) {
                subpass.pDepthStencilAttachment(reference.get(0));
            } else {
                subpass.colorAttachmentCount(1).pColorAttachments(reference);
            }
        }
        var info = VkRenderPassCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(attachments)
                .pSubpasses(subpass);
        return owner.create(
                "vkCreateRenderPass",
                handle -> vkCreateRenderPass(owner.device(), info, null, handle),
                made -> vkDestroyRenderPass(owner.device(), made, null));
    }
}
