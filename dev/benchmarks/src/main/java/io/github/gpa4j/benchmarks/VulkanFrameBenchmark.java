package io.github.gpa4j.benchmarks;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.nio.LongBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * A frame of 50 empty samples in one command buffer, against the same timestamps and clock reads by hand. Both wait for
 * the frame's fence, so that every frame is read and none is dropped. Run it under {@code scripts/on-vulkan}.
 */
final class VulkanFrameBenchmark implements Contest {
    private final String[] names =
            IntStream.range(0, SAMPLES).mapToObj(i -> "sample " + i).toArray(String[]::new);
    private final long[] cpuNanos = new long[2 * SAMPLES];
    private final LongBuffer ticks = BufferUtils.createLongBuffer(2 * SAMPLES);
    private final PointerBuffer handle = BufferUtils.createPointerBuffer(1);
    private final LongBuffer fence = BufferUtils.createLongBuffer(1);
    private final Consumer<Frame> reader = this::read;
    private final HeadlessDevice headless;
    private final VkDevice device;
    private final VkCommandBuffer commands;
    private final VkCommandBufferBeginInfo begin;
    private final VkSubmitInfo batch;
    private final long pool;
    private final GpaContext gpa;
    private final FrameProfiler profiler;
    private double total;

    VulkanFrameBenchmark() {
        headless = new HeadlessDevice();
        device = headless.device();
        commands = headless.newCommandBuffer(headless.mainFamily(), VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        begin = VkCommandBufferBeginInfo.create()
                .sType$Default()
                .flags(VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
        batch = VkSubmitInfo.create().sType$Default();
        batch.pCommandBuffers(handle.put(0, commands));
        long finished = headless.create(
                "vkCreateFence",
                made -> VK10.vkCreateFence(device, VkFenceCreateInfo.create().sType$Default(), null, made),
                made -> VK10.vkDestroyFence(device, made, null));
        fence.put(0, finished);
        VkQueryPoolCreateInfo stamps = VkQueryPoolCreateInfo.create()
                .sType$Default()
                .queryType(VK10.VK_QUERY_TYPE_TIMESTAMP)
                .queryCount(2 * SAMPLES);
        pool = headless.create(
                "vkCreateQueryPool",
                made -> VK10.vkCreateQueryPool(device, stamps, null, made),
                made -> VK10.vkDestroyQueryPool(device, made, null));
        gpa = GpaContext.open(headless.backend());
        profiler = gpa.profileFrames(gpa.enable("GPUTime"));
    }

    @Override
    public void close() {
        gpa.close();
        headless.close();
        if (!(total > 0)) {
            throw new IllegalStateException("No values were read.");
        }
    }

    @Override
    public int measured() {
        VK10.vkBeginCommandBuffer(commands, begin);
        CommandSampler sampler = headless.backend().sampler(commands);
        sampler.began(begin);
        for (String name : names) {
            sampler.beginSample(name).close();
        }
        sampler.ending();
        headless.backend().submitting(batch);
        submitAndWait();
        profiler.endFrame();
        return profiler.poll(reader);
    }

    @Override
    public int baseline() {
        VK12.vkResetQueryPool(device, pool, 0, 2 * SAMPLES);
        VK10.vkBeginCommandBuffer(commands, begin);
        for (int query = 0; query < 2 * SAMPLES; query++) {
            VK10.vkCmdWriteTimestamp(commands, VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, query);
            cpuNanos[query] = System.nanoTime();
        }
        submitAndWait();
        VK10.vkGetQueryPoolResults(device, pool, 0, 2 * SAMPLES, ticks, Long.BYTES, VK10.VK_QUERY_RESULT_64_BIT);
        for (int query = 0; query < 2 * SAMPLES; query += 2) {
            total += (double) (ticks.get(query + 1) - ticks.get(query) + cpuNanos[query + 1] - cpuNanos[query]);
        }
        return 1;
    }

    private void submitAndWait() {
        VK10.vkEndCommandBuffer(commands);
        VK10.vkQueueSubmit(headless.queue(), batch, fence.get(0));
        VK10.vkWaitForFences(device, fence, true, Long.MAX_VALUE);
        VK10.vkResetFences(device, fence);
    }

    private void read(Frame frame) {
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            total += frame.value(sample, 0) + (double) frame.cpuNanos(sample);
        }
    }
}
