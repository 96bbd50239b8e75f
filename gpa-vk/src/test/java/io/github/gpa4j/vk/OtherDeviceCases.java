package io.github.gpa4j.vk;

import static io.github.gpa4j.vk.TestGpu.ONCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;

import io.github.gpa4j.Results;
import io.github.gpa4j.Value;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.vk.internal.calls.Extensions;
import io.github.gpa4j.vk.internal.calls.Feature;
import io.github.gpa4j.vk.internal.calls.QueueFamily;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import io.github.gpa4j.vk.internal.shared.VkScene;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceGroupDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;

/** Devices that the specification allows and no driver here has, played by RADV. */
class OtherDeviceCases extends DeviceCases {
    @Test
    void thePortabilitySubsetAndDeviceGroupsTakeEventsAway() {
        open(new TestGpu());
        VkPhysicalDevice physical = gpu.device.device().getPhysicalDevice();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkDeviceCreateInfo.calloc(stack).pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack));
            assertThat(VkGpu.inspect(physical, 0, info).features()).contains(Feature.EVENTS);

            info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(Extensions.PORTABILITY_SUBSET)));
            assertThat(VkGpu.inspect(physical, 0, info).features()).isEmpty();

            info.pNext(VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack)
                    .sType$Default()
                    .events(true));
            assertThat(VkGpu.inspect(physical, 0, info).features()).contains(Feature.EVENTS);

            info.pNext(VkDeviceGroupDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pPhysicalDevices(stack.pointers(physical, physical)));
            assertThat(VkGpu.inspect(physical, 0, info).features()).isEmpty();
        }
    }

    @Test
    void withoutEventsTheQueriesTellWhenABufferHasRun() {
        open(new TestGpu(TestGpu::modernFeatures, real -> {
            real.features().remove(Feature.EVENTS);
            return real;
        }));

        Results results = measure(() -> {
            var secondary = gpu.secondary().record(ONCE, c -> c.dispatches(2));
            gpu.run(c -> c.sample("a", () -> c.execute(secondary)));
        });

        assertDispatches(results.sample("a"), 2);
        assertThat(gpu.calls.eventsMade).hasValue(0);
    }

    @Test
    void onATilerOnlyWholeRenderPassesHaveAMeasuredTime() {
        openAs("Qualcomm", VK12.VK_DRIVER_ID_QUALCOMM_PROPRIETARY, true);

        Results results = measure(() -> gpu.run(c -> {
            c.sample("around", () -> c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> c.draws(1)));
            c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> c.sample("inside", () -> c.draws(1)));
        }));

        assertTime(results.sample("around"), 1);
        assertStatus(results.sample("inside").value(TIME), Value.Status.ESTIMATED, "tiles");
    }

    @Test
    void anUnknownDriversTimesInsideAMultiviewPassAreEstimates() {
        openAs("NVIDIA", VK12.VK_DRIVER_ID_NVIDIA_PROPRIETARY, true);
        VkScene stereo = new VkScene(gpu.device, TestGpu.SIDE, 0b11);

        Results results = measure(() -> gpu.run(c -> {
            c.renderPass(VK_SUBPASS_CONTENTS_INLINE, () -> c.sample("one view", () -> c.draws(1)));
            c.sampler.beforeBoundary();
            c.beginRenderPass(stereo, VK_SUBPASS_CONTENTS_INLINE, 0b11);
            c.sample("eyes", () -> stereo.draw(c.buffer, 1, 0));
            c.sampler.beforeBoundary();
            c.endRenderPass();
        }));

        assertTime(results.sample("one view"), 1);
        assertStatus(results.sample("eyes").value(TIME), Value.Status.ESTIMATED, "multiview");
    }

    @Test
    void aQueueThatOnlyDrawsTakesNoStatisticOfCompute() {
        openAs("AMD", VK12.VK_DRIVER_ID_MESA_RADV, false);

        Results results = measure(() -> gpu.run(c -> c.sample("a", () -> c.wholeRenderPass(2))));

        assertDraws(results.sample("a"), 2);
        assertThat(gpu.calls.statisticsUsed).isEqualTo(VK10.VK_QUERY_PIPELINE_STATISTIC_INPUT_ASSEMBLY_VERTICES_BIT);
    }

    private void openAs(String vendor, int driverId, boolean computes) {
        QueueFamily family = new QueueFamily(0, true, computes, Long.SIZE);
        open(new TestGpu(
                TestGpu::modernFeatures,
                real -> new VkGpu(
                        real.physical(),
                        new DeviceFacts(vendor, "a GPU", "a driver", OptionalInt.empty(), false),
                        driverId,
                        real.nanosPerTick(),
                        List.of(family),
                        family,
                        real.features(),
                        real.offered(),
                        real.enabled())));
    }
}
