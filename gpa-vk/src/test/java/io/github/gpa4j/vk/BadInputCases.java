package io.github.gpa4j.vk;

import static io.github.gpa4j.vk.TestGpu.ONCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.vk.TestGpu.Commands;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;

/** Devices that lack something, and applications that slip. */
class BadInputCases extends DeviceCases {
    @Test
    void meshShadersRuleOutTheStatisticsOfVertices() {
        open(new TestGpu(
                TestGpu::modernFeatures,
                real -> new VkGpu(
                        real.physical(),
                        real.facts(),
                        real.driverId(),
                        real.nanosPerTick(),
                        real.families(),
                        real.main(),
                        real.features(),
                        real.offered(),
                        Set.of("VK_NV_mesh_shader"))));

        assertThat(gpa.whyUnsupported("VerticesSubmitted").orElseThrow()).contains("mesh shaders");
        assertThat(gpa.supports(INVOCATIONS)).isTrue();
    }

    @Test
    void deviceWithoutAFeatureOffersFewerCountersAndNamesIt() {
        open(new TestGpu(
                (physical, info) -> info.pNext(VkPhysicalDeviceVulkan12Features.calloc(MemoryStack.stackGet())
                        .sType$Default()
                        .hostQueryReset(true)),
                same -> same));

        assertThat(gpa.whyUnsupported(VERTICES).orElseThrow()).contains("pipelineStatisticsQuery", "VkBackend.prepare");
        assertThat(gpa.whyUnsupported(SAMPLES).orElseThrow()).contains("occlusionQueryPrecise");
        assertThat(gpa.whyUnsupported("Wavefronts").orElseThrow())
                .contains(TestGpu.onCountingGpu() ? "performanceCounterQueryPools" : "VK_KHR_performance_query");
        assertTime(
                measure(() -> gpu.run(c -> c.sample("a", () -> c.dispatches(2))), TIME)
                        .sample("a"),
                2);
    }

    @Test
    void undoingThePreparationLeavesTheCreateInfoAsItWas() {
        open(new TestGpu(
                (physical, info) -> {
                    var own = VkPhysicalDeviceVulkan12Features.calloc(MemoryStack.stackGet())
                            .sType$Default();
                    byte[] before = bytesOf(info.pNext(own));
                    Runnable undo = VkBackend.prepare(physical, info, MemoryStack.stackGet());
                    assertThat(own.hostQueryReset()).isTrue();
                    undo.run();
                    assertThat(bytesOf(info)).isEqualTo(before);
                    assertThat(own.hostQueryReset()).isFalse();
                },
                same -> same));

        assertThat(gpa.counters()).isEmpty();
        assertThat(gpa.whyUnsupported(TIME).orElseThrow()).contains("hostQueryReset");
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enableAvailable(TIME))) {
            gpu.run(c -> c.sample("a", () -> c.dispatches(1)));
            profiler.endFrame();
            assertThat(drain(profiler).get(0).sample("a").value(TIME).status()).isEqualTo(Value.Status.MISSING);
        }
    }

    @Test
    void plainCreateInfoGetsEveryFeature() {
        open(new TestGpu((physical, info) -> VkBackend.prepare(physical, info, MemoryStack.stackGet()), same -> same));

        assertDraws(
                measure(() -> gpu.run(c -> c.sample("a", () -> c.wholeRenderPass(2))))
                        .sample("a"),
                2);
    }

    @Test
    void queueWithoutTimestampsKeepsItsCounts() {
        open(new TestGpu(TestGpu::modernFeatures, real -> withFamily(real, new QueueFamily(0, true, true, 0))));

        Results results = measure(() -> gpu.run(c -> c.sample("a", () -> c.dispatches(2))));

        assertMissing(results.sample("a").value(TIME), "no timestamps");
        assertMeasured(results.sample("a").value(INVOCATIONS), 2.0 * TestGpu.invocationsPerDispatch());
    }

    @Test
    void transferQueueTakesNoQuery() {
        open(new TestGpu(TestGpu::modernFeatures, real -> withFamily(real, new QueueFamily(0, false, false, 64))));

        Results results = measure(() -> gpu.run(c -> c.sample("upload", () -> {})));

        assertMissing(results.sample("upload").value(TIME), "neither graphics nor compute");
        assertThat(gpu.calls.poolsMade).hasValue(0);
    }

    @Test
    void bufferThatIsNeverSubmittedIsInNoResultAndItsQueriesAreReused() {
        open(new TestGpu());
        Commands commands = gpu.primary();

        Results results = measure(() -> {
            for (int i = 0; i < 20; i++) {
                commands.record(ONCE, c -> c.sample("dropped", () -> c.dispatches(5)));
            }
            gpu.submit(commands.record(ONCE, c -> c.sample("kept", () -> c.dispatches(1))));
        });

        assertThat(results.samples()).extracting(SampleResult::name).containsExactly("kept");
        assertDispatches(results.sample("kept"), 1);
        assertThat(gpu.calls.poolsMade).hasValue(3);
    }

    @Test
    void bufferThatIsResetOrFreedInPlaceOfRunningHasItsReason() {
        open(new TestGpu());
        Commands reset = gpu.primary();
        Commands freed = gpu.primary();

        Results results = measure(() -> {
            gpu.vk.submitting(reset.record(ONCE, c -> c.sample("reset", () -> {})).buffer);
            gpu.vk.submitting(freed.record(ONCE, c -> c.sample("freed", () -> {})).buffer);
            reset.sampler.reset();
            gpu.vk.freed(freed.buffer);
        });

        assertMissing(results.sample("reset").value(TIME), "before it had finished");
        assertMissing(results.sample("freed").value(VERTICES), "before it had finished");
        // For all that we can tell they are still running, so their queries stay until they have.
        gpu.submit(reset, freed);
    }

    @Test
    void resultsOutliveTheirBuffer() {
        open(new TestGpu());
        Commands commands = gpu.primary();

        Results results = measure(() -> {
            gpu.submit(commands.record(ONCE, c -> c.sample("a", () -> c.dispatches(2))));
            gpu.device.waitIdle();
            gpu.vk.freed(commands.buffer);
            gpu.run(c -> c.sample("b", () -> c.dispatches(3)));
        });

        assertDispatches(results.sample("a"), 2);
        assertDispatches(results.sample("b"), 3);
    }

    @Test
    void bufferWithoutASamplerMakesTheSampleAroundItMissing() {
        open(new TestGpu());

        Results results = gpa.measure(gpa.enable(TIME), pass -> {
            try (Sample all = pass.beginSample("all")) {
                gpu.submit(gpu.primary().record(ONCE, info -> {}, c -> c.dispatches(1)));
            }
        });

        assertMissing(results.sample("all").value(TIME), "without began()");
    }

    @Test
    void bufferRecordedBeforeACounterWasEnabledLacksOnlyThat() {
        open(new TestGpu());
        Commands early = gpu.primary().record(0, c -> c.sample("a", () -> c.dispatches(2)));

        Results results = measure(() -> gpu.submit(early));

        assertTime(results.sample("a"), 2);
        assertMissing(results.sample("a").value(INVOCATIONS), "was not being read");
    }

    @Test
    void unbalancedSamplesSpoilOnlyThemselves() {
        open(new TestGpu());

        Results results = measure(() -> gpu.run(c -> {
            c.sampler.endSample();
            c.sample("fine", () -> c.dispatches(1));
            c.sampler.beginSample("left open");
        }));

        assertDispatches(results.sample("fine"), 1);
        assertStatus(results.sample("left open").value(TIME), Value.Status.SUSPECT, "left open");
    }

    @Test
    void driverThatMakesNoPoolGivesAReason() {
        open(new TestGpu());
        gpu.calls.outOfMemory = true;

        Results results = measure(() -> gpu.run(c -> c.sample("a", () -> c.dispatches(1))));

        assertMissing(results.sample("a").value(TIME), "no more queries");
        assertMissing(results.sample("a").value(INVOCATIONS), "no more queries");
    }

    @Test
    void lostDeviceGivesAReason() {
        open(new TestGpu());
        try (FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME))) {
            gpu.run(c -> c.sample("a", () -> c.dispatches(1)));
            profiler.endFrame();
            gpu.calls.deviceLost = true;

            assertMissing(drain(profiler).get(0).sample("a").value(TIME), "lost");
        }
    }

    @Test
    void backEndClosedBeforeItsContextTouchesTheDeviceNoMore() {
        open(new TestGpu());
        FrameProfiler profiler = gpa.profileFrames(gpa.enable(TIME));
        gpu.run(c -> c.sample("a", () -> c.dispatches(1)));
        profiler.endFrame();

        gpu.close();

        assertMissing(drain(profiler).get(0).sample("a").value(TIME), "lost");
        assertThat(gpu.calls.poolsDestroyed).hasValue(gpu.calls.poolsMade.get());
        assertThatIllegalStateException()
                .isThrownBy(() -> GpaContext.open(gpu.vk))
                .withMessageContaining("closed");
    }

    @Test
    void bufferMayBeSubmittedAfterItsContextHasClosed() {
        open(new TestGpu());
        Commands commands = gpu.primary().record(0, c -> c.sample("a", () -> c.dispatches(2)));
        gpa.close();
        for (int i = 0; i < 2; i++) {
            gpu.submit(commands);
            gpu.device.waitIdle();
        }
        gpa = GpaContext.open(gpu.vk);

        assertTime(measure(() -> gpu.submit(commands), TIME).sample("a"), 2);
    }

    @Test
    void familyThatDoesNotExistIsRefused() {
        open(new TestGpu());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> gpu.vk.sampler(gpu.primary().buffer, 99))
                .withMessageContaining("no queue family 99");
    }

    private static byte[] bytesOf(VkDeviceCreateInfo info) {
        byte[] bytes = new byte[VkDeviceCreateInfo.SIZEOF];
        MemoryUtil.memByteBuffer(info.address(), bytes.length).get(bytes);
        return bytes;
    }

    /** Pretends that the buffers come from another family than the main one. */
    private static VkGpu withFamily(VkGpu real, QueueFamily family) {
        return new VkGpu(
                real.physical(),
                real.facts(),
                real.driverId(),
                real.nanosPerTick(),
                List.of(family),
                real.main(),
                real.features(),
                real.offered(),
                real.enabled());
    }
}
