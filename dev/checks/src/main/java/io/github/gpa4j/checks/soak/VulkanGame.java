package io.github.gpa4j.checks.soak;

import io.github.gpa4j.vk.VkBackend;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;

/** Marks its work with debug labels, and allocates memory in each frame. It leaves all query features to the agent. */
final class VulkanGame implements Game {
    /** Two pages. The counting GPU maps each buffer of one page, and Mesa's shim keeps a little for each mapping. */
    private static final long ALLOCATION_BYTES = 8192;

    private final VulkanGpu gpu;
    private final Swapchain swapchain;

    VulkanGame(Consumer<String> faults) {
        gpu = new VulkanGpu(
                faults, new HeadlessDevice(Swapchain.INSTANCE_EXTENSIONS, Swapchain::prepare, VkBackend::of));
        swapchain = new Swapchain(gpu);
    }

    @Override
    public Gpu gpu() {
        return gpu;
    }

    @Override
    public void frame(String tile) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long[] memory = new long[1];
            var info = VkMemoryAllocateInfo.calloc(stack).sType$Default().allocationSize(ALLOCATION_BYTES);
            HeadlessDevice.check(VK10.vkAllocateMemory(gpu.device.device(), info, null, memory), "vkAllocateMemory");
            gpu.submit(commands -> {
                drawInLabel(commands, "scene", 2, stack);
                drawInLabel(commands, tile, 1, stack);
            });
            VK10.vkFreeMemory(gpu.device.device(), memory[0], null);
        }
        swapchain.present();
        gpu.swap();
    }

    private void drawInLabel(VkCommandBuffer commands, String name, int draws, MemoryStack stack) {
        EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT(
                commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(stack.UTF8(name)));
        for (int i = 0; i < draws; i++) {
            gpu.renderPass(commands);
        }
        EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT(commands);
    }
}
