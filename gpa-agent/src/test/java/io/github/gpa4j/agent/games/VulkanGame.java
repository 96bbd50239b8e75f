package io.github.gpa4j.agent.games;

import static org.lwjgl.system.MemoryStack.stackGet;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_SECONDARY;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_RENDER_PASS;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
import static org.lwjgl.vulkan.VK10.VK_QUERY_TYPE_OCCLUSION;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBeginQuery;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdEndQuery;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdExecuteCommands;
import static org.lwjgl.vulkan.VK10.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK10.vkCreateQueryPool;
import static org.lwjgl.vulkan.VK10.vkDestroyQueryPool;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK13.VK_RENDERING_RESUMING_BIT;
import static org.lwjgl.vulkan.VK13.VK_RENDERING_SUSPENDING_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;
import static org.lwjgl.vulkan.VK13.vkCmdSetPrimitiveTopology;

import java.util.concurrent.CompletableFuture;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceInfo;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/** Records frames in the ways that real renderers do. Each part draws its own number of primitives. */
public final class VulkanGame {
    public static final int FRAMES = 8;

    private static final int ONCE = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;

    private final VulkanStage stage;
    private final VkRenderPassBeginInfo plain;
    private final VkRenderPassBeginInfo stereo;
    private final long triangles;
    private final long stereoLines;
    private final long anyTriangles;
    private final long occlusion;
    private final VkCommandBuffer kept;
    private final VkCommandBuffer main;
    private final VkCommandBuffer empty;
    private final VkCommandBuffer resuming;
    private final VkCommandBuffer secondary;

    private VulkanGame(VulkanStage stage) {
        this.stage = stage;
        plain = stage.renderPass(0);
        stereo = stage.renderPass(0b11);
        triangles = stage.pipeline(plain.renderPass(), VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST);
        stereoLines = stage.pipeline(stereo.renderPass(), VK_PRIMITIVE_TOPOLOGY_LINE_LIST);
        anyTriangles = stage.pipeline(NULL, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST);
        var pool = VkQueryPoolCreateInfo.calloc(stackGet()).sType$Default().queryCount(1);
        occlusion = stage.make(
                out -> vkCreateQueryPool(stage.device, pool.queryType(VK_QUERY_TYPE_OCCLUSION), null, out),
                made -> vkDestroyQueryPool(stage.device, made, null));
        kept = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        main = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        empty = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        resuming = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        secondary = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_SECONDARY);
        name(VK_OBJECT_TYPE_RENDER_PASS, stereo.renderPass(), "eyes");
        name(VK_OBJECT_TYPE_DEVICE_MEMORY, stage.allocate(1 << 20), "terrain");
        stage.allocate(4096);
        VulkanStage.record(kept, 0, () -> labelled(kept, "shadows", () -> inPass(kept, () -> draw(kept, 10))));
    }

    /** Takes "picky" for a device that refuses additions, or "moved" to present on a thread of its own. */
    public static void main(String[] arguments) {
        try (MemoryStack stack = stackPush();
                VulkanStage stage = new VulkanStage(arguments[0].equals("picky"))) {
            VulkanGame game = new VulkanGame(stage);
            if (arguments[0].equals("moved")) {
                CompletableFuture.runAsync(game::play).join();
            } else {
                game.play();
            }
        }
    }

    private void play() {
        for (int frame = 0; frame < FRAMES; frame++) {
            CompletableFuture.runAsync(this::recordSecondary).join();
            VulkanStage.record(resuming, ONCE, () -> rendering(resuming, VK_RENDERING_RESUMING_BIT, 7));
            VulkanStage.record(main, ONCE, this::recordMain);
            VulkanStage.record(empty, ONCE, () -> {});
            CompletableFuture.runAsync(() -> stage.submit(kept, main, empty, resuming))
                    .join();
            stage.present();
        }
    }

    private void recordSecondary() {
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(ONCE | VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT)
                    .pInheritanceInfo(VkCommandBufferInheritanceInfo.calloc(stack)
                            .sType$Default()
                            .renderPass(plain.renderPass()));
            vkBeginCommandBuffer(secondary, info);
            labelled(secondary, "trées", () -> draw(secondary, 20));
            vkEndCommandBuffer(secondary);
        }
    }

    private void recordMain() {
        vkCmdResetQueryPool(main, occlusion, 0, 1);
        labelled(main, "world", () -> {
            vkCmdBeginRenderPass(main, plain, VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS);
            vkCmdExecuteCommands(main, secondary);
            vkCmdEndRenderPass(main);
        });
        inPass(main, () -> {
            draw(main, 1);
            labelled(main, "hud", () -> draw(main, 2));
        });
        labelled(
                main,
                "own query",
                () -> inPass(main, () -> {
                    vkCmdBeginQuery(main, occlusion, 0, 0);
                    draw(main, 3);
                    vkCmdEndQuery(main, occlusion, 0);
                }));
        vkCmdBeginRenderPass(main, stereo, VK_SUBPASS_CONTENTS_INLINE);
        vkCmdBindPipeline(main, VK_PIPELINE_BIND_POINT_GRAPHICS, stereoLines);
        vkCmdDraw(main, 4, 3, 0, 0);
        vkCmdEndRenderPass(main);
        rendering(main, VK_RENDERING_SUSPENDING_BIT, 5);
    }

    private void rendering(VkCommandBuffer commands, int flags, int stripLength) {
        var info = VkRenderingInfo.calloc(stackGet()).sType$Default().flags(flags);
        info.layerCount(1).renderArea(plain.renderArea());
        vkCmdBeginRendering(commands, info);
        vkCmdSetPrimitiveTopology(commands, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, anyTriangles);
        vkCmdDraw(commands, stripLength + 2, 1, 0, 0);
        vkCmdEndRendering(commands);
    }

    private void inPass(VkCommandBuffer commands, Runnable work) {
        vkCmdBeginRenderPass(commands, plain, VK_SUBPASS_CONTENTS_INLINE);
        work.run();
        vkCmdEndRenderPass(commands);
    }

    private void draw(VkCommandBuffer commands, int count) {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, triangles);
        vkCmdDraw(commands, 3 * count, 1, 0, 0);
    }

    private static void labelled(VkCommandBuffer commands, String name, Runnable work) {
        MemoryStack stack = stackGet();
        vkCmdBeginDebugUtilsLabelEXT(
                commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(stack.UTF8(name)));
        work.run();
        vkCmdEndDebugUtilsLabelEXT(commands);
    }

    private void name(int type, long handle, String name) {
        var info = VkDebugUtilsObjectNameInfoEXT.calloc(stackGet()).sType$Default();
        vkSetDebugUtilsObjectNameEXT(
                stage.device,
                info.objectType(type)
                        .objectHandle(handle)
                        .pObjectName(stackGet().UTF8(name)));
    }
}
