package io.github.gpa4j.vk;

import static io.github.gpa4j.vk.TestGpu.ONCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpuBenchmark;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.vk.TestGpu.Commands;
import io.github.gpa4j.vk.internal.shared.VkScene;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** The ways in which real renderers record and submit, on lavapipe and on RADV. */
class RendererCases extends DeviceCases {
    private static final int CONTINUE = VK10.VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT;

    @BeforeEach
    void openDevice() {
        open(new TestGpu());
    }

    @Test
    void nestedCountsFromFourThreadsAreExactAndFollowTheOrderOfSubmission() {
        List<Commands> buffers =
                IntStream.range(0, 4).mapToObj(i -> gpu.primary()).toList();
        CyclicBarrier together = new CyclicBarrier(4);
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME, VERTICES, SAMPLES))) {
            for (int frame = 0; frame < 10; frame++) {
                IntStream.range(0, 4)
                        .mapToObj(i -> threads.submit(() -> {
                            together.await();
                            return buffers.get(i).record(ONCE, commands -> nested(commands, i));
                        }))
                        .toList()
                        .forEach(recording -> assertThat(recording).succeedsWithin(PATIENCE));
                CompletableFuture.runAsync(() -> gpu.submit(buffers.get(2), buffers.get(0)), threads)
                        .join();
                gpu.submit(buffers.get(3));
                gpu.submit(buffers.get(1));
                profiler.endFrame();
                gpu.device.waitIdle();
            }

            assertThat(drain(profiler)).hasSize(10).allSatisfy(frame -> {
                assertThat(frame.samples()).extracting(SampleResult::name).containsExactly("t2", "t0", "t3", "t1");
                for (int i = 0; i < 4; i++) {
                    assertDraws(frame.sample("t" + i), 7 * (i + 1));
                    assertDraws(frame.sample("t" + i + "/outer"), 6 * (i + 1));
                    assertDraws(frame.sample("t" + i + "/outer/inner"), 4 * (i + 1));
                }
            });
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void sampleMayCrossARenderPassBoundaryThatItIsToldOf() {
        Results results = measure(() -> gpu.run(c -> {
            c.sampler.beginSample("across");
            c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> {
                c.draws(2);
                c.sampler.endSample();
                c.draws(5);
            });
        }));

        assertDraws(results.sample("across"), 2);
    }

    @Test
    void withoutWarningOfTheBoundaryASampleKeepsItsTimeAndLosesItsCounts() {
        Results results = measure(() -> gpu.run(c -> {
            c.sampler.beginSample("across");
            c.beginRenderPass(gpu.scene, VK_SUBPASS_CONTENTS_INLINE, 0);
            c.draws(2);
            c.sampler.endSample();
            c.sample("inside", () -> c.draws(5));
            c.endRenderPass();
            c.sample("around", () -> {
                c.beginRenderPass(gpu.scene, VK_SUBPASS_CONTENTS_INLINE, 0);
                c.draws(3);
                c.endRenderPass();
            });
        }));

        assertTime(results.sample("across"), 2);
        assertMissing(results.sample("across").value(VERTICES), "render pass boundary");
        assertMissing(results.sample("inside").value(SAMPLES), "render pass boundary");
        assertDraws(results.sample("around"), 3);
    }

    @Test
    void secondariesNestInsideThePrimarysSamples() {
        Results results = measure(() -> {
            Commands plain = gpu.secondary().recordInRenderPass(ONCE, c -> c.draws(1));
            Commands sampled = gpu.secondary().recordInRenderPass(ONCE, c -> c.sample("trees", () -> c.draws(2)));
            Commands compute = gpu.secondary().record(ONCE, c -> c.sample("cull", () -> c.dispatches(3)));
            gpu.run(c -> {
                c.execute(compute);
                c.sample(
                        "world",
                        () -> c.renderPass(VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS, () -> {
                            c.execute(plain);
                            c.sample("far", () -> c.execute(sampled));
                        }));
            });
        });

        assertDispatches(results.sample("cull"), 3);
        assertDraws(results.sample("world"), 3);
        assertDraws(results.sample("world/far"), 2);
        assertDraws(results.sample("world/far/trees"), 2);
    }

    @Test
    void secondaryWithoutASamplerCostsTheCountsAndOnlyTimesThatDependOnIt() {
        Results results = measure(() -> {
            Commands first = gpu.secondary().record(ONCE | CONTINUE, info -> {}, c -> c.draws(2));
            Commands second = gpu.secondary().record(ONCE | CONTINUE, info -> {}, c -> c.draws(2));
            gpu.run(c -> {
                int contents = VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS;
                c.sample("around", () -> c.renderPass(contents, () -> c.execute(first)));
                c.renderPass(contents, () -> c.sample("inside", () -> c.execute(second)));
            });
        });

        assertTime(results.sample("around"), 2);
        assertMissing(results.sample("around").value(VERTICES), "secondary");
        assertMissing(results.sample("inside").value(TIME), "no timestamp");
    }

    @Test
    void buffersRecordedOnceGiveEveryFrameItsOwnResults() {
        var counters = gpa.enable(TIME, VERTICES, SAMPLES);
        Commands sky = gpu.secondary().recordInRenderPass(0, c -> c.sample("sky", () -> c.draws(2)));
        Commands world = gpu.primary()
                .record(0, c -> c.renderPass(VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS, () -> c.execute(sky)));
        Commands shared = gpu.primary()
                .record(VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT, c -> c.sample("ui", () -> c.wholeRenderPass(1)));
        gpu.submit(world, shared);
        gpu.device.waitIdle();

        try (FrameProfiler profiler = gpa.profileFrames(counters)) {
            for (int frame = 1; frame <= 5; frame++) {
                for (int repeat = 0; repeat < frame; repeat++) {
                    gpu.submit(world, shared);
                    gpu.device.waitIdle();
                }
                profiler.endFrame();
            }
            List<Results> frames = drain(profiler);

            assertThat(frames).hasSize(5);
            for (int frame = 1; frame <= 5; frame++) {
                assertDraws(frames.get(frame - 1).sample("sky"), 2 * frame);
                assertDraws(frames.get(frame - 1).sample("ui"), frame);
            }
        }
    }

    @Test
    void renderingMayBeSuspendedInOneBufferAndResumedInTheNext() {
        long pipeline = pipelineForRendering();
        Results results = measure(() -> {
            Commands first = gpu.primary();
            first.record(
                    ONCE,
                    c -> c.sample(
                            "first",
                            () -> c.rendering(
                                    VK13.VK_RENDERING_SUSPENDING_BIT,
                                    () -> c.sample("draw", () -> gpu.scene.draw(c.buffer, pipeline, 1, 0)))));
            Commands second = gpu.primary();
            second.record(
                    ONCE,
                    info -> {
                        gpu.calls.moved(second.buffer.address(), 0, false);
                        second.sampler.beganSuspended(info);
                    },
                    c -> c.sample(
                            "second",
                            () -> c.rendering(
                                    VK13.VK_RENDERING_RESUMING_BIT,
                                    () -> c.sample("draw", () -> gpu.scene.draw(c.buffer, pipeline, 1, 0)))));
            gpu.submit(first, second);
        });

        assertDraws(results.sample("first"), 1);
        assertDraws(results.sample("second"), 1);
    }

    @Test
    void renderingMayBeSuspendedAndResumedInSecondaryBuffers() {
        long pipeline = pipelineForRendering();
        Results results = measure(() -> {
            Commands suspending = gpu.secondary();
            Commands resuming = gpu.secondary();
            suspending.record(
                    ONCE,
                    c -> c.rendering(VK13.VK_RENDERING_SUSPENDING_BIT, () -> gpu.scene.draw(c.buffer, pipeline, 1, 0)));
            resuming.record(
                    ONCE,
                    resuming.sampler::beganSuspended,
                    c -> c.rendering(VK13.VK_RENDERING_RESUMING_BIT, () -> gpu.scene.draw(c.buffer, pipeline, 1, 0)));
            gpu.run(c -> {
                c.sample("world", () -> {
                    c.sampler.beforeBoundary();
                    gpu.calls.moved(c.buffer.address(), 0, false);
                    c.execute(suspending);
                    c.sampler.beforeBoundary();
                    gpu.calls.moved(c.buffer.address(), 0, true);
                    c.execute(resuming);
                });
                c.sample("after", () -> c.dispatches(3));
            });
        });

        assertDraws(results.sample("world"), 2);
        assertDispatches(results.sample("after"), 3);
    }

    @Test
    void multiviewCountsEveryView() {
        VkScene stereo = new VkScene(gpu.device, TestGpu.SIDE, 0b11);
        Results results = measure(() -> gpu.run(c -> {
            c.sampler.beforeBoundary();
            c.beginRenderPass(stereo, VK_SUBPASS_CONTENTS_INLINE, 0b11);
            // More samples than a pool holds, so that one of them would straddle two.
            for (int i = 0; i < 70; i++) {
                c.sample("eyes", () -> stereo.draw(c.buffer, 1, 0));
            }
            c.sampler.beforeBoundary();
            c.endRenderPass();
        }));

        assertDraws(results.sample("eyes"), 2 * 70);
    }

    @Test
    void computeQueueJoinsTheSameFrame() {
        assumeFalse(gpu.device.computeFamilies().isEmpty(), "lavapipe has one queue");
        int family = gpu.device.computeFamilies().get(0);
        Results results = measure(() -> {
            gpu.submit(gpu.primary(family).record(ONCE, c -> c.sample("particles", () -> c.dispatches(3))));
            gpu.run(c -> c.sample("world", () -> c.wholeRenderPass(2)));
        });

        assertDispatches(results.sample("particles"), 3);
        assertMeasured(results.sample("particles").value(VERTICES), 0);
        assertDraws(results.sample("world"), 2);
    }

    @Test
    void applicationsOwnQueryIsLeftAlone() {
        long pool;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkQueryPoolCreateInfo.calloc(stack).sType$Default().queryCount(1);
            pool = gpu.device.create(
                    "vkCreateQueryPool",
                    handle -> VK10.vkCreateQueryPool(gpu.device.device(), info, null, handle),
                    made -> VK10.vkDestroyQueryPool(gpu.device.device(), made, null));
        }
        Results results = measure(() -> gpu.run(c -> {
            VK10.vkCmdResetQueryPool(c.buffer, pool, 0, 1);
            c.sample("occluders", () -> {
                c.sampler.beforeBoundary();
                VK10.vkCmdBeginQuery(c.buffer, pool, 0, VK10.VK_QUERY_CONTROL_PRECISE_BIT);
                c.sampler.beganQuery();
                c.wholeRenderPass(2);
                VK10.vkCmdEndQuery(c.buffer, pool, 0);
                c.sampler.endedQuery();
            });
            c.sample("after", () -> c.wholeRenderPass(1));
        }));
        gpu.device.waitIdle();
        long[] own = {0};
        VK10.vkGetQueryPoolResults(gpu.device.device(), pool, 0, 1, own, Long.BYTES, VK10.VK_QUERY_RESULT_64_BIT);

        assertThat(own[0]).isEqualTo(2 * TestGpu.samplesPerDraw());
        assertMissing(results.sample("occluders").value(SAMPLES), "application's own");
        assertTime(results.sample("occluders"), 2);
        assertDraws(results.sample("after"), 1);
    }

    @Test
    void secondSubmitCallIsUnderstood() {
        Results results = measure(() -> {
            Commands commands = gpu.primary().record(ONCE, c -> c.sample("cull", () -> c.dispatches(2)));
            try (MemoryStack stack = MemoryStack.stackPush()) {
                var buffers = VkCommandBufferSubmitInfo.calloc(1, stack).sType$Default();
                var batch = VkSubmitInfo2.calloc(1, stack).sType$Default();
                batch.pCommandBufferInfos(buffers.commandBuffer(commands.buffer));
                gpu.vk.submitting(batch.get(0));
                VK13.vkQueueSubmit2(gpu.device.queue(), batch, 0);
            }
        });

        assertDispatches(results.sample("cull"), 2);
    }

    @Test
    void samplesAreLabelsOnlyOnRequest() {
        for (boolean wanted : List.of(false, true)) {
            try (FrameProfiler profiler =
                    gpa.profileFrames(gpa.enable(TIME), FrameOptions.defaults().withDebugGroups(wanted))) {
                gpu.run(c -> c.sample("outer", () -> c.sample("inner", () -> {})));
            }
        }

        assertThat(gpu.calls.labels).containsExactly("outer", "inner", "end", "end");
    }

    @Test
    void timelineIsOnTheCpusClock() {
        assumeFalse(TestGpu.onCountingGpu(), "the counting GPU's clock stands still between draws");
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME))) {
            long submitted;
            try (Sample all = profiler.beginSample("all")) {
                Commands commands = gpu.primary().record(ONCE, c -> c.sample("draw", () -> c.wholeRenderPass(1)));
                submitted = System.nanoTime();
                gpu.submit(commands);
            }
            gpu.device.waitIdle();
            long finished = System.nanoTime();
            profiler.endFrame();

            assertThat(profiler.await(PATIENCE, frame -> {
                        // Reading the two clocks takes a moment, which a busy machine can stretch.
                        assertThat(frame.gpuStart(0)).isBetween(submitted, frame.gpuStart(1));
                        assertThat(frame.gpuEnd(0)).isBetween(frame.gpuEnd(1), finished + 100_000_000);
                        assertThat((double) frame.gpuEnd(1) - frame.gpuStart(1)).isEqualTo(frame.value(1, 0));
                    }))
                    .isOne();
        }
    }

    @Test
    void lavapipesTimesInsideARenderPassAreSuspect() {
        assumeFalse(TestGpu.onCountingGpu(), "RADV's are right");
        Results results = measure(() -> gpu.run(c -> {
            c.sample("around", () -> c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> c.draws(1)));
            c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> c.sample("inside", () -> c.draws(1)));
        }));

        assertThat(results.sample("around").value(TIME).status()).isEqualTo(Value.Status.MEASURED);
        assertStatus(results.sample("inside").value(TIME), Value.Status.SUSPECT, "lavapipe");
    }

    @Test
    void benchmarkTimesAWorkloadThatSubmits() {
        Commands commands = gpu.primary().record(0, c -> c.dispatches(3));
        double nanos = GpuBenchmark.on(gpa)
                .timeLimit(Duration.ofMillis(300))
                .time(() -> {
                    gpu.submit(commands);
                    gpu.device.waitIdle();
                })
                .nanos()
                .median();

        assertThat(nanos).matches(time -> TestGpu.onCountingGpu() ? time == 3e6 : time > 0, "the workload's time");
    }

    @Test
    void validationLayerIsListening() {
        gpu.primary().record(ONCE, c -> VK10.vkCmdSetLineWidth(c.buffer, -5));

        assertThat(gpu.layerErrors).singleElement().asString().contains("vkCmdSetLineWidth");
        gpu.layerErrors.clear();
    }

    @Test
    void memoryComesFromTheBudget() {
        MemorySnapshot memory = gpa.memory();

        assertThat(memory.bytes(MemorySnapshot.Figure.FREE).orElseThrow())
                .isBetween(1L, memory.bytes(MemorySnapshot.Figure.TOTAL).orElseThrow());
    }

    private long pipelineForRendering() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var formats = VkPipelineRenderingCreateInfo.calloc(stack).sType$Default();
            return gpu.scene.createPipeline(
                    0,
                    formats.pColorAttachmentFormats(stack.ints(VK10.VK_FORMAT_UNDEFINED))
                            .address());
        }
    }

    private static void nested(Commands c, int thread) {
        c.sample("t" + thread, () -> {
            c.wholeRenderPass(thread + 1);
            c.sample(
                    "outer",
                    () -> c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> {
                        c.draws(2 * (thread + 1));
                        c.sample("inner", () -> c.draws(4 * (thread + 1)));
                    }));
        });
    }
}
