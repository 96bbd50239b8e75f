package io.github.gpa4j.vk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_SECONDARY;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;

import io.github.gpa4j.Sample;
import io.github.gpa4j.vk.internal.calls.VkGpu;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import io.github.gpa4j.vk.internal.shared.VkScene;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/** A device for one test. Closing it fails the test if the validation layer or {@link CheckedCalls} objected. */
final class TestGpu implements AutoCloseable {
    static final int SIDE = 8;
    static final int ONCE = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;

    final List<String> layerErrors = new CopyOnWriteArrayList<>();
    final HeadlessDevice device;
    final VkBackend vk;
    final VkScene scene;
    CheckedCalls calls;

    TestGpu() {
        this(TestGpu::modernFeatures, gpu -> gpu);
    }

    TestGpu(BiConsumer<VkPhysicalDevice, VkDeviceCreateInfo> prepare, UnaryOperator<VkGpu> pretend) {
        device = new HeadlessDevice(prepare, (made, family, info) -> {
            calls = new CheckedCalls(made);
            return new VkBackend(pretend.apply(VkGpu.inspect(made.getPhysicalDevice(), family, info)), calls);
        });
        vk = device.backend();
        listenToTheLayer(device.device().getPhysicalDevice().getInstance());
        scene = new VkScene(device, SIDE, 0);
    }

    /** Asks for features through a chain, as a recent engine does. */
    static void modernFeatures(VkPhysicalDevice physical, VkDeviceCreateInfo info) {
        MemoryStack stack = MemoryStack.stackGet();
        info.pNext(VkPhysicalDeviceFeatures2.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceVulkan11Features.calloc(stack)
                        .sType$Default()
                        .multiview(true))
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                        .sType$Default()
                        .dynamicRendering(true)
                        .synchronization2(true));
        VkBackend.prepare(physical, info, stack);
    }

    static boolean onCountingGpu() {
        return System.getenv("AMDGPU_GPU_ID") != null;
    }

    /** Returns the address of one of the counting GPU's 64-bit variables. */
    static long exported(String name) {
        return DynamicLinkLoader.dlsym(
                DynamicLinkLoader.dlopen((CharSequence) null, DynamicLinkLoader.RTLD_LAZY), name);
    }

    static long valueOf(String exported) {
        return MemoryUtil.memGetLong(exported(exported));
    }

    /** The counting GPU gives every draw 8 vertices, and ours really have 3. */
    static long verticesPerDraw() {
        return onCountingGpu() ? 8 : 3;
    }

    static long samplesPerDraw() {
        return onCountingGpu() ? 1000 : SIDE * SIDE;
    }

    static long invocationsPerDispatch() {
        return onCountingGpu() ? 11 : VkScene.GROUP_SIZE;
    }

    Commands primary() {
        return new Commands(device.mainFamily(), VK_COMMAND_BUFFER_LEVEL_PRIMARY);
    }

    Commands primary(int family) {
        return new Commands(family, VK_COMMAND_BUFFER_LEVEL_PRIMARY);
    }

    Commands secondary() {
        return new Commands(device.mainFamily(), VK_COMMAND_BUFFER_LEVEL_SECONDARY);
    }

    /** Records and submits a new buffer. */
    void run(Consumer<Commands> body) {
        submit(primary().record(ONCE, body));
    }

    void submit(Commands... buffers) {
        List<VkCommandBuffer> handles = new ArrayList<>();
        for (Commands commands : buffers) {
            handles.add(commands.buffer);
        }
        device.submit(device.queue(buffers[0].family), 0, handles.toArray(VkCommandBuffer[]::new));
    }

    @Override
    public void close() {
        device.close();
        assertThat(layerErrors).as("the validation layer's messages").isEmpty();
        assertThat(calls.violations).isEmpty();
    }

    private void listenToTheLayer(VkInstance instance) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback((severity, type, data, user) -> {
                        layerErrors.add(VkDebugUtilsMessengerCallbackDataEXT.create(data)
                                .pMessageString());
                        return VK10.VK_FALSE;
                    });
            device.create(
                    "vkCreateDebugUtilsMessengerEXT",
                    handle -> EXTDebugUtils.vkCreateDebugUtilsMessengerEXT(instance, info, null, handle),
                    made -> EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT(instance, made, null));
        }
    }

    /** A command buffer, recorded as an application that tells its sampler everything would. */
    final class Commands {
        final VkCommandBuffer buffer;
        final CommandSampler sampler;
        private final int family;
        private final boolean secondary;
        private int subpasses;

        Commands(int family, int level) {
            this.family = family;
            secondary = level == VK_COMMAND_BUFFER_LEVEL_SECONDARY;
            buffer = device.newCommandBuffer(family, level);
            sampler = vk.sampler(buffer, family);
        }

        Commands record(int usage, Consumer<Commands> body) {
            return record(usage, sampler::began, body);
        }

        Commands recordInRenderPass(int usage, Consumer<Commands> body) {
            return record(usage | VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT, body);
        }

        Commands record(int usage, Consumer<VkCommandBufferBeginInfo> notice, Consumer<Commands> body) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                var info =
                        VkCommandBufferBeginInfo.calloc(stack).sType$Default().flags(usage);
                if (secondary) {
                    boolean continues = (usage & VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT) != 0;
                    info.pInheritanceInfo(VkCommandBufferInheritanceInfo.calloc(stack)
                            .sType$Default()
                            .renderPass(continues ? scene.renderPass() : 0));
                }
                HeadlessDevice.check(VK10.vkBeginCommandBuffer(buffer, info), "vkBeginCommandBuffer");
                calls.began(buffer.address());
                notice.accept(info);
            }
            body.accept(this);
            sampler.ending();
            HeadlessDevice.check(VK10.vkEndCommandBuffer(buffer), "vkEndCommandBuffer");
            return this;
        }

        void sample(String name, Runnable body) {
            try (Sample sample = sampler.beginSample(name)) {
                body.run();
            }
        }

        void draws(int count) {
            for (int i = 0; i < count; i++) {
                scene.draw(buffer, 1, 0);
            }
        }

        void dispatches(int count) {
            for (int i = 0; i < count; i++) {
                scene.dispatch(buffer, 1);
            }
        }

        /** Records a render pass that the sampler is told nothing of. */
        void wholeRenderPass(int draws) {
            scene.beginRenderPass(buffer, VK_SUBPASS_CONTENTS_INLINE);
            draws(draws);
            VK10.vkCmdEndRenderPass(buffer);
        }

        void renderPass(int contents, Runnable body) {
            sampler.beforeBoundary();
            beginRenderPass(scene, contents, 0);
            body.run();
            sampler.beforeBoundary();
            endRenderPass();
        }

        void beginRenderPass(VkScene of, int contents, int viewMask) {
            of.beginRenderPass(buffer, contents);
            calls.moved(buffer.address(), ++subpasses, contents == VK_SUBPASS_CONTENTS_INLINE);
            sampler.beganSubpass(contents, viewMask);
        }

        void endRenderPass() {
            VK10.vkCmdEndRenderPass(buffer);
            calls.moved(buffer.address(), 0, true);
            sampler.endedRenderPass();
        }

        /** Records dynamic rendering whose one attachment is left unbound. */
        void rendering(int flags, Runnable body) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                var info = VkRenderingInfo.calloc(stack)
                        .sType$Default()
                        .flags(flags)
                        .layerCount(1);
                info.pColorAttachments(
                        VkRenderingAttachmentInfo.calloc(1, stack).sType$Default());
                info.renderArea().extent().set(SIDE, SIDE);
                sampler.beforeBoundary();
                VK13.vkCmdBeginRendering(buffer, info);
                calls.moved(buffer.address(), ++subpasses, true);
                sampler.beganRendering(info);
            }
            body.run();
            sampler.beforeBoundary();
            VK13.vkCmdEndRendering(buffer);
            calls.moved(buffer.address(), 0, (flags & VK13.VK_RENDERING_SUSPENDING_BIT) == 0);
            sampler.endedRenderPass();
        }

        void execute(Commands other) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                sampler.beforeBoundary();
                calls.executing(buffer.address(), other.buffer.address());
                VK10.vkCmdExecuteCommands(buffer, other.buffer);
                sampler.executed(stack.pointers(other.buffer));
            }
        }
    }
}
