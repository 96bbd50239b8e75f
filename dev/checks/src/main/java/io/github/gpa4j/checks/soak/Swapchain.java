package io.github.gpa4j.checks.soak;

import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTHeadlessSurface;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkHeadlessSurfaceCreateInfoEXT;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** Presents to no window, since the agent ends a frame only at a present. It is destroyed with its device. */
final class Swapchain {
    static final List<String> INSTANCE_EXTENSIONS = List.of("VK_KHR_surface", "VK_EXT_headless_surface");

    private final VulkanGpu gpu;
    private final VkDevice device;
    private final long swapchain;
    private final long[] images;
    private final long acquired;

    Swapchain(VulkanGpu gpu) {
        this.gpu = gpu;
        device = gpu.device.device();
        VkInstance instance = device.getPhysicalDevice().getInstance();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var headless = VkHeadlessSurfaceCreateInfoEXT.calloc(stack).sType$Default();
            long surface = gpu.device.create(
                    "vkCreateHeadlessSurfaceEXT",
                    handle -> EXTHeadlessSurface.vkCreateHeadlessSurfaceEXT(instance, headless, null, handle),
                    made -> KHRSurface.vkDestroySurfaceKHR(instance, made, null));
            var info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(4)
                    .imageFormat(VK10.VK_FORMAT_B8G8R8A8_UNORM)
                    .imageExtent(extent -> extent.set(8, 8))
                    .imageArrayLayers(1)
                    .imageUsage(VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
                    .preTransform(KHRSurface.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR)
                    .compositeAlpha(KHRSurface.VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR)
                    .presentMode(KHRSurface.VK_PRESENT_MODE_FIFO_KHR);
            swapchain = gpu.device.create(
                    "vkCreateSwapchainKHR",
                    handle -> KHRSwapchain.vkCreateSwapchainKHR(device, info, null, handle),
                    made -> KHRSwapchain.vkDestroySwapchainKHR(device, made, null));
            var fence = VkFenceCreateInfo.calloc(stack).sType$Default();
            acquired = gpu.device.create(
                    "vkCreateFence",
                    handle -> VK10.vkCreateFence(device, fence, null, handle),
                    made -> VK10.vkDestroyFence(device, made, null));
        }
        int[] count = {0};
        KHRSwapchain.vkGetSwapchainImagesKHR(device, swapchain, count, null);
        images = new long[count[0]];
        KHRSwapchain.vkGetSwapchainImagesKHR(device, swapchain, count, images);
    }

    /** Asks for the extension that a device needs to present. */
    static void prepare(VkPhysicalDevice unused, VkDeviceCreateInfo info) {
        MemoryStack stack = MemoryStack.stackGet();
        info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME)));
    }

    void present() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int[] index = new int[1];
            HeadlessDevice.check(
                    KHRSwapchain.vkAcquireNextImageKHR(device, swapchain, -1, 0, acquired, index),
                    "vkAcquireNextImageKHR");
            VK10.vkWaitForFences(device, acquired, true, -1);
            VK10.vkResetFences(device, acquired);
            var barrier = VkImageMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .image(images[index[0]])
                    .newLayout(KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR)
                    .subresourceRange(range -> range.set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1));
            int all = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
            gpu.submit(commands -> VK10.vkCmdPipelineBarrier(commands, all, all, 0, null, null, barrier));
            var info = VkPresentInfoKHR.calloc(stack).sType$Default().swapchainCount(1);
            info.pSwapchains(stack.longs(swapchain)).pImageIndices(stack.ints(index));
            HeadlessDevice.check(KHRSwapchain.vkQueuePresentKHR(gpu.device.queue(), info), "vkQueuePresentKHR");
        }
    }
}
