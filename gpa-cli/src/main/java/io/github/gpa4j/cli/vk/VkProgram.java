package io.github.gpa4j.cli.vk;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineTessellationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;
import org.lwjgl.vulkan.VkViewport;

/** A pipeline, together with the images that it uses. */
public final class VkProgram {
    private static final int ALL_COMPONENTS = 0xF;

    private final int bindPoint;
    private final long pipeline;
    private final VkBindings bindings;

    /** How a pipeline differs from one that takes no attribute, culls nothing and overwrites its target. */
    public enum Trait {
        /** Attribute 0 is a point of two floats. */
        POINTS_IN_BUFFER,
        CULLS_BACK_FACES,
        ADDS_COLOURS
    }

    private VkProgram(int bindPoint, long pipeline, VkBindings bindings) {
        this.bindPoint = bindPoint;
        this.pipeline = pipeline;
        this.bindings = bindings;
    }

    /** Makes one that writes an image. */
    public static VkProgram compute(VulkanDevice gpu, String source, VkTexture image) {
        HeadlessDevice owner = gpu.owner;
        VkBindings bindings = new VkBindings(owner, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, List.of(image));
        try (MemoryStack stack = stackPush()) {
            var info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(bindings.layout);
            VkShaders.load(owner, ShaderStage.COMPUTE, source, info.stage(), stack);
            long pipeline = owner.create(
                    "vkCreateComputePipelines",
                    handle -> vkCreateComputePipelines(owner.device(), VK_NULL_HANDLE, info, null, handle),
                    made -> vkDestroyPipeline(owner.device(), made, null));
            return new VkProgram(VK_PIPELINE_BIND_POINT_COMPUTE, pipeline, bindings);
        }
    }

    /** Makes one that draws triangles, or patches of three vertices. It tests depth if its target has any. */
    public static VkProgram graphics(
            VulkanDevice gpu,
            VkTarget target,
            Map<ShaderStage, String> sources,
            List<VkTexture> textures,
            Set<Trait> traits) {
        HeadlessDevice owner = gpu.owner;
        VkBindings bindings = new VkBindings(owner, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, textures);
        try (MemoryStack stack = stackPush()) {
            var stages = VkPipelineShaderStageCreateInfo.calloc(sources.size(), stack);
            sources.forEach((stage, source) -> VkShaders.load(owner, stage, source, stages.get(), stack));
            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pStages(stages.flip());
            info.layout(bindings.layout).renderPass(target.renderPass);
            describeInput(info, sources.containsKey(ShaderStage.TESS_CONTROL), traits, stack);
            describeOutput(info, target, traits, stack);
            long pipeline = owner.create(
                    "vkCreateGraphicsPipelines",
                    handle -> vkCreateGraphicsPipelines(owner.device(), VK_NULL_HANDLE, info, null, handle),
                    made -> vkDestroyPipeline(owner.device(), made, null));
            return new VkProgram(VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline, bindings);
        }
    }

    /** Puts it in use, with up to four words of push constants for its vertex shader. */
    public void bind(VkCommandBuffer commands, int... constants) {
        vkCmdBindPipeline(commands, bindPoint, pipeline);
        bindings.bind(commands, bindPoint, constants);
    }

    private static void describeInput(
            VkGraphicsPipelineCreateInfo.Buffer info, boolean patches, Set<Trait> traits, MemoryStack stack) {
        var attributes = VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default();
        if (traits.contains(Trait.POINTS_IN_BUFFER)) {
            attributes.pVertexBindingDescriptions(
                    VkVertexInputBindingDescription.calloc(1, stack).stride(2 * Float.BYTES));
            attributes.pVertexAttributeDescriptions(
                    VkVertexInputAttributeDescription.calloc(1, stack).format(VK_FORMAT_R32G32_SFLOAT));
        }
        info.pVertexInputState(attributes)
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(patches ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pTessellationState(VkPipelineTessellationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .patchControlPoints(3));
    }

    /** The first row of an image is the bottom one, as in GL, and so Vulkan sees each triangle wound the other way. */
    private static void describeOutput(
            VkGraphicsPipelineCreateInfo.Buffer info, VkTarget target, Set<Trait> traits, MemoryStack stack) {
        VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
        scissor.extent().set(target.size.width(), target.size.height());
        VkViewport.Buffer viewport = VkViewport.calloc(1, stack);
        viewport.width(target.size.width()).height(target.size.height()).maxDepth(1);
        var blending = VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .colorWriteMask(ALL_COMPONENTS)
                .blendEnable(traits.contains(Trait.ADDS_COLOURS))
                .srcColorBlendFactor(VK_BLEND_FACTOR_ONE)
                .dstColorBlendFactor(VK_BLEND_FACTOR_ONE);
        info.pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .pViewports(viewport)
                        .scissorCount(1)
                        .pScissors(scissor))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .cullMode(traits.contains(Trait.CULLS_BACK_FACES) ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE)
                        .frontFace(VK_FRONT_FACE_CLOCKWISE)
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .depthTestEnable(true)
                        .depthWriteEnable(true)
                        .depthCompareOp(VK_COMPARE_OP_LESS))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(target.hasColour ? blending : null));
    }
}
