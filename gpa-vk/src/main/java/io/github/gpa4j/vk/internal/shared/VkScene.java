package io.github.gpa4j.vk.internal.shared;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkRenderPassMultiviewCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubpassDescription;
import org.lwjgl.vulkan.VkViewport;

/** A square target, triangles that each cover all of it, and an empty kernel. It is destroyed with its device. */
public final class VkScene {
    /** How many invocations each group of {@link #dispatch} has. */
    public static final int GROUP_SIZE = 32;

    /** The target's format. */
    public static final int FORMAT = VK10.VK_FORMAT_R8G8B8A8_UNORM;

    private static final int ALL_COMPONENTS = 0xF;

    private final HeadlessDevice owner;
    private final VkDevice device;
    private final int side;
    private final long layout;
    private final long renderPass;
    private final long framebuffer;
    private final long triangles;
    private final long kernel;

    /**
     * Makes a scene.
     *
     * @param side the target's width and height
     * @param viewMask the render pass's views, or 0; any other needs the multiview feature
     */
    public VkScene(HeadlessDevice owner, int side, int viewMask) {
        this.owner = owner;
        this.side = side;
        device = owner.device();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            layout = createLayout(stack);
            renderPass = createRenderPass(viewMask, stack);
            int layers = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(viewMask));
            framebuffer = createFramebuffer(createView(createImage(layers, stack), layers, stack), stack);
            triangles = createPipeline(renderPass, 0);
            var info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
            loadShader(info.stage(), VK10.VK_SHADER_STAGE_COMPUTE_BIT, "scene.comp.spv", stack);
            kernel = owner.create(
                    "vkCreateComputePipelines",
                    handle -> VK10.vkCreateComputePipelines(device, 0, info, null, handle),
                    made -> VK10.vkDestroyPipeline(device, made, null));
        }
    }

    /** Returns the render pass, which has one subpass. */
    public long renderPass() {
        return renderPass;
    }

    /** Begins the render pass with some {@code VkSubpassContents}. */
    public void beginRenderPass(VkCommandBuffer commands, int contents) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkRenderPassBeginInfo.calloc(stack).sType$Default().renderPass(renderPass);
            info.framebuffer(framebuffer).renderArea().extent().set(side, side);
            VK10.vkCmdBeginRenderPass(commands, info, contents);
        }
    }

    /** Makes one draw in the render pass, whose fragment shader runs a loop of so many steps. */
    public void draw(VkCommandBuffer commands, int triangleCount, int steps) {
        draw(commands, triangles, triangleCount, steps);
    }

    /** Makes one draw with a pipeline from {@link #createPipeline}. */
    public void draw(VkCommandBuffer commands, long pipeline, int triangleCount, int steps) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            VK10.vkCmdPushConstants(commands, layout, VK10.VK_SHADER_STAGE_FRAGMENT_BIT, 0, stack.ints(steps));
            VK10.vkCmdDraw(commands, 3 * triangleCount, 1, 0, 0);
        }
    }

    /** Makes one dispatch, outside the render pass. */
    public void dispatch(VkCommandBuffer commands, int groups) {
        VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, kernel);
        VK10.vkCmdDispatch(commands, groups, 1, 1);
    }

    /** Returns the triangles' pipeline for a render pass, or for none and a chain that describes dynamic rendering. */
    public long createPipeline(long forRenderPass, long chain) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            loadShader(stages.get(0), VK10.VK_SHADER_STAGE_VERTEX_BIT, "scene.vert.spv", stack);
            loadShader(stages.get(1), VK10.VK_SHADER_STAGE_FRAGMENT_BIT, "scene.frag.spv", stack);
            VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
            scissor.extent().set(side, side);
            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pNext(chain)
                    .pStages(stages)
                    .pVertexInputState(
                            VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .pViewports(VkViewport.calloc(1, stack)
                                    .width(side)
                                    .height(side)
                                    .maxDepth(1))
                            .scissorCount(1)
                            .pScissors(scissor))
                    .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .lineWidth(1))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples(VK10.VK_SAMPLE_COUNT_1_BIT))
                    .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                    .colorWriteMask(ALL_COMPONENTS)))
                    .layout(layout)
                    .renderPass(forRenderPass);
            return owner.create(
                    "vkCreateGraphicsPipelines",
                    handle -> VK10.vkCreateGraphicsPipelines(device, 0, info, null, handle),
                    made -> VK10.vkDestroyPipeline(device, made, null));
        }
    }

    private long createLayout(MemoryStack stack) {
        var info = VkPipelineLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(VK10.VK_SHADER_STAGE_FRAGMENT_BIT)
                        .size(Integer.BYTES));
        return owner.create(
                "vkCreatePipelineLayout",
                handle -> VK10.vkCreatePipelineLayout(device, info, null, handle),
                made -> VK10.vkDestroyPipelineLayout(device, made, null));
    }

    private long createRenderPass(int viewMask, MemoryStack stack) {
        var info = VkRenderPassCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(VkAttachmentDescription.calloc(1, stack)
                        .format(FORMAT)
                        .samples(VK10.VK_SAMPLE_COUNT_1_BIT)
                        .loadOp(VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                        .stencilLoadOp(VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                        .finalLayout(VK10.VK_IMAGE_LAYOUT_GENERAL))
                .pSubpasses(VkSubpassDescription.calloc(1, stack)
                        .colorAttachmentCount(1)
                        .pColorAttachments(
                                VkAttachmentReference.calloc(1, stack).layout(VK10.VK_IMAGE_LAYOUT_GENERAL)));
        if (viewMask != 0) {
            info.pNext(VkRenderPassMultiviewCreateInfo.calloc(stack)
                    .sType$Default()
                    .pViewMasks(stack.ints(viewMask))
                    .address());
        }
        return owner.create(
                "vkCreateRenderPass",
                handle -> VK10.vkCreateRenderPass(device, info, null, handle),
                made -> VK10.vkDestroyRenderPass(device, made, null));
    }

    private long createImage(int layers, MemoryStack stack) {
        var info = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(VK10.VK_IMAGE_TYPE_2D)
                .format(FORMAT)
                .extent(extent -> extent.set(side, side, 1))
                .mipLevels(1)
                .arrayLayers(layers)
                .samples(VK10.VK_SAMPLE_COUNT_1_BIT)
                .usage(VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
        long image = owner.create(
                "vkCreateImage",
                handle -> VK10.vkCreateImage(device, info, null, handle),
                made -> VK10.vkDestroyImage(device, made, null));
        VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
        VK10.vkGetImageMemoryRequirements(device, image, needs);
        var allocation = VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .allocationSize(needs.size())
                .memoryTypeIndex(Integer.numberOfTrailingZeros(needs.memoryTypeBits()));
        long memory = owner.create(
                "vkAllocateMemory",
                handle -> VK10.vkAllocateMemory(device, allocation, null, handle),
                made -> VK10.vkFreeMemory(device, made, null));
        HeadlessDevice.check(VK10.vkBindImageMemory(device, image, memory, 0), "vkBindImageMemory");
        return image;
    }

    private long createView(long image, int layers, MemoryStack stack) {
        var info = VkImageViewCreateInfo.calloc(stack)
                .sType$Default()
                .image(image)
                .viewType(VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY)
                .format(FORMAT)
                .subresourceRange(range -> range.set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, layers));
        return owner.create(
                "vkCreateImageView",
                handle -> VK10.vkCreateImageView(device, info, null, handle),
                made -> VK10.vkDestroyImageView(device, made, null));
    }

    private long createFramebuffer(long view, MemoryStack stack) {
        var info = VkFramebufferCreateInfo.calloc(stack)
                .sType$Default()
                .renderPass(renderPass)
                .pAttachments(stack.longs(view))
                .width(side)
                .height(side)
                .layers(1);
        return owner.create(
                "vkCreateFramebuffer",
                handle -> VK10.vkCreateFramebuffer(device, info, null, handle),
                made -> VK10.vkDestroyFramebuffer(device, made, null));
    }

    private void loadShader(VkPipelineShaderStageCreateInfo into, int stage, String file, MemoryStack stack) {
        var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default();
        try (InputStream in = Objects.requireNonNull(VkScene.class.getResourceAsStream(file), file)) {
            byte[] code = in.readAllBytes();
            info.pCode(stack.malloc(Integer.BYTES, code.length).put(code).flip());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        long module = owner.create(
                "vkCreateShaderModule",
                handle -> VK10.vkCreateShaderModule(device, info, null, handle),
                made -> VK10.vkDestroyShaderModule(device, made, null));
        into.sType$Default().stage(stage).module(module).pName(stack.UTF8("main"));
    }
}
