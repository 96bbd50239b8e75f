package io.github.gpa4j.agent.games;

import static org.lwjgl.system.MemoryStack.stackGet;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.nmemAlignedAlloc;
import static org.lwjgl.system.MemoryUtil.nmemAlignedFree;
import static org.lwjgl.vulkan.EXTHeadlessSurface.vkCreateHeadlessSurfaceEXT;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkCreateFramebuffer;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateRenderPass;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkDestroyFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkFreeMemory;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY;
import static org.lwjgl.vulkan.VK13.vkQueueSubmit2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkHeadlessSurfaceCreateInfoEXT;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkRenderPassMultiviewCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;
import org.lwjgl.vulkan.VkSubpassDescription;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A validated device with a swapchain and no window. Its draws stop before the rasterizer, so they need no images. */
final class VulkanStage implements AutoCloseable {
    static final int SIDE = 16;

    final VkDevice device;
    final VkQueue queue;
    private final Deque<Runnable> releases = new ArrayDeque<>();
    private final long swapchain;
    private final long[] images;
    private final long acquired;
    private final long layout;
    private final long shader;
    private final VkCommandBuffer transition;

    /** Makes the stage. A picky one runs out of memory if its device is asked for anything more than it wanted. */
    VulkanStage(boolean picky) {
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = instance(stack);
            PointerBuffer handle = stack.mallocPointer(1);
            vkEnumeratePhysicalDevices(instance, stack.ints(1), handle);
            device = device(new VkPhysicalDevice(handle.get(0), instance), picky, stack);
            vkGetDeviceQueue(device, 0, 0, handle);
            queue = new VkQueue(handle.get(0), device);
            swapchain = swapchain(instance, stack);
            int[] count = {0};
            vkGetSwapchainImagesKHR(device, swapchain, count, null);
            images = new long[count[0]];
            vkGetSwapchainImagesKHR(device, swapchain, count, images);
            acquired = make(
                    out -> vkCreateFence(device, VkFenceCreateInfo.calloc(stack).sType$Default(), null, out),
                    made -> vkDestroyFence(device, made, null));
            layout = make(
                    out -> vkCreatePipelineLayout(
                            device, VkPipelineLayoutCreateInfo.calloc(stack).sType$Default(), null, out),
                    made -> vkDestroyPipelineLayout(device, made, null));
            byte[] code = Files.readAllBytes(Path.of(System.getProperty("shader")));
            var module = VkShaderModuleCreateInfo.calloc(stack).sType$Default();
            module.pCode(stack.malloc(4, code.length).put(code).flip());
            shader = make(
                    out -> vkCreateShaderModule(device, module, null, out),
                    made -> vkDestroyShaderModule(device, made, null));
            transition = commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static void check(int result) {
        if (result != VK_SUCCESS) {
            throw new IllegalStateException("VkResult " + result);
        }
    }

    long make(ToIntFunction<long[]> create, LongConsumer destroy) {
        long[] handle = new long[1];
        check(create.applyAsInt(handle));
        releases.push(() -> destroy.accept(handle[0]));
        return handle[0];
    }

    private VkInstance instance(MemoryStack stack) {
        var info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3))
                .ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")))
                .ppEnabledExtensionNames(stack.pointers(
                        stack.UTF8("VK_KHR_surface"),
                        stack.UTF8("VK_EXT_headless_surface"),
                        stack.UTF8("VK_EXT_debug_utils")));
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkCreateInstance(info, null, handle));
        VkInstance instance = new VkInstance(handle.get(0), info);
        releases.push(() -> vkDestroyInstance(instance, null));
        return instance;
    }

    private VkDevice device(VkPhysicalDevice gpu, boolean picky, MemoryStack stack) {
        var features = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
        var info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(features)
                .pNext(VkPhysicalDeviceVulkan11Features.calloc(stack)
                        .sType$Default()
                        .multiview(true))
                .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                        .sType$Default()
                        .dynamicRendering(true)
                        .synchronization2(true))
                .pQueueCreateInfos(
                        VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default().pQueuePriorities(stack.floats(1)))
                .ppEnabledExtensionNames(stack.pointers(stack.UTF8(VK_KHR_SWAPCHAIN_EXTENSION_NAME)));
        long chain = info.pNext();
        boolean[] creating = {true};
        VkAllocationCallbacks allocator = VkAllocationCallbacks.calloc()
                .pfnAllocation((user, size, alignment, scope) -> creating[0] && info.pNext() != chain
                        ? NULL
                        : nmemAlignedAlloc(Math.max(alignment, Long.BYTES), size))
                .pfnReallocation((user, old, size, alignment, scope) -> NULL)
                .pfnFree((user, memory) -> nmemAlignedFree(memory));
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkCreateDevice(gpu, info, picky ? allocator : null, handle));
        creating[0] = false;
        if (info.pNext() != chain
                || info.enabledExtensionCount() != 1
                || features.features().pipelineStatisticsQuery()) {
            throw new IllegalStateException("The create info has changed.");
        }
        VkDevice made = new VkDevice(handle.get(0), gpu, info);
        releases.push(() -> vkDestroyDevice(made, picky ? allocator : null));
        return made;
    }

    private long swapchain(VkInstance instance, MemoryStack stack) {
        long surface = make(
                out -> vkCreateHeadlessSurfaceEXT(
                        instance, VkHeadlessSurfaceCreateInfoEXT.calloc(stack).sType$Default(), null, out),
                made -> vkDestroySurfaceKHR(instance, made, null));
        var info = VkSwapchainCreateInfoKHR.calloc(stack)
                .sType$Default()
                .surface(surface)
                .minImageCount(4)
                .imageFormat(VK_FORMAT_B8G8R8A8_UNORM)
                .imageExtent(extent -> extent.set(SIDE, SIDE))
                .imageArrayLayers(1)
                .imageUsage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
                .preTransform(VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR)
                .compositeAlpha(VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR)
                .presentMode(VK_PRESENT_MODE_FIFO_KHR);
        return make(
                out -> vkCreateSwapchainKHR(device, info, null, out),
                made -> vkDestroySwapchainKHR(device, made, null));
    }

    VkCommandBuffer commandBuffer(int level) {
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
            info.flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
            long pool = make(
                    out -> vkCreateCommandPool(device, info, null, out),
                    made -> vkDestroyCommandPool(device, made, null));
            PointerBuffer handle = stack.mallocPointer(1);
            var one = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
            check(vkAllocateCommandBuffers(
                    device, one.commandPool(pool).level(level).commandBufferCount(1), handle));
            return new VkCommandBuffer(handle.get(0), device);
        }
    }

    /** Returns how to begin a new render pass. The caller's stack frame holds it. */
    VkRenderPassBeginInfo renderPass(int viewMask) {
        MemoryStack stack = stackGet();
        var info =
                VkRenderPassCreateInfo.calloc(stack).sType$Default().pSubpasses(VkSubpassDescription.calloc(1, stack));
        if (viewMask != 0) {
            info.pNext(VkRenderPassMultiviewCreateInfo.calloc(stack)
                    .sType$Default()
                    .pViewMasks(stack.ints(viewMask)));
        }
        long pass = make(
                out -> vkCreateRenderPass(device, info, null, out), made -> vkDestroyRenderPass(device, made, null));
        var target = VkFramebufferCreateInfo.calloc(stack).sType$Default().renderPass(pass);
        long framebuffer = make(
                out -> vkCreateFramebuffer(
                        device, target.width(SIDE).height(SIDE).layers(1), null, out),
                made -> vkDestroyFramebuffer(device, made, null));
        var begin = VkRenderPassBeginInfo.calloc(stack).sType$Default().renderPass(pass);
        begin.framebuffer(framebuffer).renderArea().extent().set(SIDE, SIDE);
        return begin;
    }

    /** Returns a pipeline for a render pass, or with 0 one for dynamic rendering that leaves the topology open. */
    long pipeline(long renderPass, int topology) {
        try (MemoryStack stack = stackPush()) {
            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pStages(VkPipelineShaderStageCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .stage(VK_SHADER_STAGE_VERTEX_BIT)
                            .module(shader)
                            .pName(stack.UTF8("main")))
                    .pVertexInputState(
                            VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(topology))
                    .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizerDiscardEnable(true)
                            .lineWidth(1))
                    .layout(layout)
                    .renderPass(renderPass);
            if (renderPass == NULL) {
                info.pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .address());
                info.pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY)));
            }
            return make(
                    out -> vkCreateGraphicsPipelines(device, NULL, info, null, out),
                    made -> vkDestroyPipeline(device, made, null));
        }
    }

    long allocate(long bytes) {
        try (MemoryStack stack = stackPush()) {
            var info = VkMemoryAllocateInfo.calloc(stack).sType$Default().allocationSize(bytes);
            return make(out -> vkAllocateMemory(device, info, null, out), made -> vkFreeMemory(device, made, null));
        }
    }

    static void record(VkCommandBuffer commands, int usage, Runnable work) {
        try (MemoryStack stack = stackPush()) {
            check(vkBeginCommandBuffer(
                    commands,
                    VkCommandBufferBeginInfo.calloc(stack).sType$Default().flags(usage)));
            work.run();
            check(vkEndCommandBuffer(commands));
        }
    }

    void submit(VkCommandBuffer... buffers) {
        try (MemoryStack stack = stackPush()) {
            var batch = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(buffers));
            check(vkQueueSubmit(queue, batch, NULL));
        }
    }

    /** Ends a frame, and waits until all its work is done. */
    void present() {
        try (MemoryStack stack = stackPush()) {
            int[] index = new int[1];
            check(vkAcquireNextImageKHR(device, swapchain, -1, NULL, acquired, index));
            check(vkWaitForFences(device, acquired, true, -1));
            check(vkResetFences(device, acquired));
            var barrier = VkImageMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .image(images[index[0]])
                    .newLayout(VK_IMAGE_LAYOUT_PRESENT_SRC_KHR)
                    .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1));
            int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
            record(
                    transition,
                    VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
                    () -> vkCmdPipelineBarrier(transition, all, all, 0, null, null, barrier));
            var entry =
                    VkCommandBufferSubmitInfo.calloc(1, stack).sType$Default().commandBuffer(transition);
            check(vkQueueSubmit2(
                    queue, VkSubmitInfo2.calloc(1, stack).sType$Default().pCommandBufferInfos(entry), NULL));
            check(vkQueueWaitIdle(queue));
            var info = VkPresentInfoKHR.calloc(stack).sType$Default().swapchainCount(1);
            check(vkQueuePresentKHR(
                    queue, info.pSwapchains(stack.longs(swapchain)).pImageIndices(stack.ints(index))));
        }
    }

    @Override
    public void close() {
        vkDeviceWaitIdle(device);
        releases.forEach(Runnable::run);
    }
}
