package io.github.gpa4j.agent.games;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;

/** A Vulkan game with the one fault that its argument names, or with none; "moved" presents on a thread of its own. */
public final class SlowVulkanGame {
    private final VulkanStage stage;
    private final VkRenderPassBeginInfo pass;
    private final VkCommandBuffer commands;
    private long pipeline;

    private SlowVulkanGame(VulkanStage stage) {
        this.stage = stage;
        pass = stage.renderPass(0);
        commands = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        buildEffects(1);
    }

    public static void main(String[] arguments) {
        try (MemoryStack stack = stackPush();
                VulkanStage stage = new VulkanStage(false)) {
            SlowVulkanGame game = new SlowVulkanGame(stage);
            switch (arguments[0]) {
                case "java" -> game.play(110, 1, StallingGame::fillFrameWithJava);
                case "garbage" -> game.play(250, 1, StallingGame::spawnParticles);
                case "none" -> game.play(20, 1, frame -> {});
                case "moved" ->
                    CompletableFuture.runAsync(() -> game.play(20, 1, frame -> {}))
                            .join();
                case "compile" -> game.play(100, 1, frame -> game.buildEffects(frame == 60 ? 300 : 0));
                case "wait" -> game.play(60, 1_000_000, frame -> game.readBack());
                case "leak" -> game.play(300, 1, frame -> game.streamTerrain());
                case "greedy" -> game.play(3, 1, frame -> game.hoard(frame));
                default -> throw new IllegalArgumentException(arguments[0]);
            }
        }
    }

    private void play(int frames, int triangles, IntConsumer fault) {
        for (int frame = 0; frame < frames; frame++) {
            record(commands, triangles);
            stage.submit(commands);
            fault.accept(frame);
            stage.present();
        }
    }

    private void record(VkCommandBuffer buffer, int triangles) {
        VulkanStage.record(buffer, 0, () -> {
            vkCmdBeginRenderPass(buffer, pass, VK_SUBPASS_CONTENTS_INLINE);
            vkCmdBindPipeline(buffer, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            vkCmdDraw(buffer, 3, triangles, 0, 0);
            vkCmdEndRenderPass(buffer);
        });
    }

    private void buildEffects(int count) {
        for (int i = 0; i < count; i++) {
            long made = stage.pipeline(pass.renderPass(), VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST);
            pipeline = pipeline == 0 ? made : pipeline;
        }
    }

    private void readBack() {
        vkDeviceWaitIdle(stage.device);
    }

    private void streamTerrain() {
        stage.allocate(1 << 18);
    }

    /** Records more command buffers than the agent follows, and prints the heap that is in use. */
    private void hoard(int frame) {
        for (int i = 0; frame == 1 && i < 2500; i++) {
            VkCommandBuffer kept = stage.commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
            record(kept, 1);
            if (i % 100 == 0) {
                stage.submit(kept);
            }
        }
        System.gc();
        System.out.println(
                Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
}
