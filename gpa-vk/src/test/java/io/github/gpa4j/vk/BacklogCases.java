package io.github.gpa4j.vk;

import static io.github.gpa4j.vk.TestGpu.ONCE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.Allocations;
import io.github.gpa4j.vk.TestGpu.Commands;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** RADV on a GPU that runs each submission only after two later ones. */
class BacklogCases extends DeviceCases {
    private static final int BACKLOG = 2;
    private static final int IN_FLIGHT = BACKLOG + 1;
    private static final double WAVES_PER_DISPATCH = 8_016_120;

    private final long[] fences = new long[IN_FLIGHT];
    private final VkCommandBufferBeginInfo begin =
            VkCommandBufferBeginInfo.create().sType$Default().flags(ONCE);
    private final PointerBuffer handle = BufferUtils.createPointerBuffer(1);
    private final LongBuffer reached = BufferUtils.createLongBuffer(1);
    private final VkSubmitInfo batch = VkSubmitInfo.create().sType$Default().pCommandBuffers(handle);
    private final Consumer<Frame> checker = this::check;
    private List<Commands> buffers;
    private int frames;
    private int right;
    private int withWaves;

    @BeforeEach
    void openDevice() {
        open(new TestGpu());
        buffers = IntStream.range(0, IN_FLIGHT).mapToObj(i -> gpu.primary()).toList();
        var device = gpu.device.device();
        for (int i = 0; i < IN_FLIGHT; i++) {
            fences[i] = gpu.device.create(
                    "vkCreateFence",
                    made -> VK10.vkCreateFence(
                            device, VkFenceCreateInfo.create().sType$Default(), null, made),
                    made -> VK10.vkDestroyFence(device, made, null));
        }
    }

    @Test
    void profilerNeverWaitsOrAllocatesInTenThousandFrames() {
        gpu.calls.checking = false;
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME, INVOCATIONS, "Wavefronts"))) {
            long waits = TestGpu.valueOf("counting_gpu_waits");
            while (frames < 10_000) {
                frame(profiler);
            }
            int pools = gpu.calls.poolsMade.get();

            assertThat(Allocations.inSteadyState(200, () -> frame(profiler))).isZero();
            assertThat(TestGpu.valueOf("counting_gpu_waits")).isEqualTo(waits);
            assertThat(pools).isLessThan(50);
            gpu.device.waitIdle();
            profiler.await(PATIENCE, checker);
            assertThat(profiler.droppedFrames()).isZero();
            assertThat(right).isEqualTo(frames);
            assertThat(withWaves).isEqualTo(frames / 4);
        }
    }

    @Test
    void bufferFreedWhileItRunsKeepsItsQueriesFromTheNext() {
        Results results = measure(() -> {
            Commands early = gpu.primary().record(ONCE, c -> c.sample("early", () -> c.dispatches(1)));
            gpu.submit(early);
            gpu.vk.freed(early.buffer);
            gpu.run(c -> c.sample("late", () -> c.dispatches(2)));
            gpu.device.waitIdle();
        });

        assertDispatches(results.sample("early"), 1);
        assertDispatches(results.sample("late"), 2);
    }

    @Test
    void queriesOfARunningBufferAreNotReusedEvenIfNobodyWillReadThem() {
        gpa.enable(TIME);
        Commands early = gpu.primary().record(0, c -> c.dispatches(1));
        gpu.submit(early);
        gpu.vk.freed(early.buffer);

        gpu.primary().record(0, c -> {});

        assertThat(gpu.calls.poolsMade).hasValue(2);
    }

    @Test
    void bufferSubmittedWhileItStillRunsKeepsOnlyItsLastResult() {
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME))) {
            Commands shared = gpu.primary()
                    .record(
                            VK10.VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT,
                            c -> c.sample("a", () -> c.dispatches(1)));
            for (int frame = 0; frame < 2; frame++) {
                gpu.submit(shared);
                profiler.endFrame();
            }
            gpu.device.waitIdle();
            List<Results> results = drain(profiler);

            assertMissing(results.get(0).sample("a").value(TIME), "submitted again");
            assertStatus(results.get(1).sample("a").value(TIME), Value.Status.ESTIMATED, "still running");
        }
    }

    @Test
    void bufferThatIsAlwaysRunningNeverPassesOffAnEarlierRunAsItsOwn() {
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME))) {
            Commands shared = gpu.primary()
                    .record(
                            VK10.VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT,
                            c -> c.sample("a", () -> c.dispatches(1)));
            for (int frame = 0; frame < 2 * IN_FLIGHT; frame++) {
                gpu.submit(shared);
                profiler.endFrame();
            }
            gpu.device.waitIdle();

            assertThat(drain(profiler))
                    .extracting(frame -> frame.sample("a").value(TIME).status())
                    .hasSize(2 * IN_FLIGHT)
                    .doesNotContain(Value.Status.MEASURED);
        }
    }

    /** The fence that it waits for has been reached already, so any wait that the GPU counts is ours. */
    private void frame(FrameProfiler profiler) {
        var commands = buffers.get(frames % IN_FLIGHT).buffer;
        VK10.vkBeginCommandBuffer(commands, begin);
        CommandSampler sampler = gpu.vk.sampler(commands);
        sampler.began(begin);
        try (Sample work = sampler.beginSample("work")) {
            for (int i = 0; i < dispatchesIn(frames); i++) {
                gpu.scene.dispatch(commands, 1);
            }
        }
        sampler.ending();
        VK10.vkEndCommandBuffer(commands);
        handle.put(0, commands);
        gpu.vk.submitting(batch);
        VK10.vkQueueSubmit(gpu.device.queue(), batch, fences[frames % IN_FLIGHT]);
        if (frames >= BACKLOG) {
            reached.put(0, fences[(frames - BACKLOG) % IN_FLIGHT]);
            VK10.vkWaitForFences(gpu.device.device(), reached, true, Long.MAX_VALUE);
            VK10.vkResetFences(gpu.device.device(), reached);
        }
        frames++;
        profiler.endFrame();
        profiler.poll(checker);
    }

    private void check(Frame frame) {
        long dispatches = dispatchesIn(frame.index());
        boolean wavesRight = !frame.intrusive() || frame.value(0, 2) == dispatches * WAVES_PER_DISPATCH;
        right += wavesRight && frame.value(0, 0) == dispatches * 1e6 && frame.value(0, 1) == dispatches * 11.0 ? 1 : 0;
        withWaves += frame.intrusive() ? 1 : 0;
    }

    private static long dispatchesIn(long frame) {
        return 1 + frame % 5;
    }
}
