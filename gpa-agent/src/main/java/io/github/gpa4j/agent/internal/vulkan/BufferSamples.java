package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS;
import static org.lwjgl.vulkan.VK13.VK_RENDERING_RESUMING_BIT;
import static org.lwjgl.vulkan.VK13.VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDERING_INFO;

import io.github.gpa4j.vk.CommandSampler;
import io.github.gpa4j.vk.VkBackend;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceRenderingInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/**
 * Tells one command buffer's sampler of each boundary that a query must not cross, as a game that used the library
 * would.
 *
 * <p>The sampler hears of a recording only at its first work. Until then it is not known whether the buffer resumes a
 * suspended render pass, in front of which no command of ours may stand.
 */
final class BufferSamples {
    private static final ThreadLocal<Arguments> ARGUMENTS = ThreadLocal.withInitial(Arguments::new);

    private final VkBackend backend;
    private final VkCommandBuffer buffer;
    private final CommandSampler sampler;
    private final RenderPasses renderPasses;
    private final LabelSamples labels;
    private final boolean secondary;

    private State state = State.ENDED;
    private int usage;
    private int inheritedViews;
    private boolean inheritsQueries;
    private boolean resumes;
    private RenderPasses.@Nullable Description pass;
    private int subpass;

    private enum State {
        BEFORE_WORK,
        RECORDING,
        ENDED
    }

    /** The structures that a thread passes to samplers. Wrapping the game's own would allocate at each call. */
    private static final class Arguments {
        final VkCommandBufferBeginInfo begin = VkCommandBufferBeginInfo.create();
        final VkCommandBufferInheritanceInfo inheritance = VkCommandBufferInheritanceInfo.create();
        final VkRenderingInfo rendering = VkRenderingInfo.create();
        PointerBuffer secondaries = PointerBuffer.allocateDirect(64);
    }

    BufferSamples(DeviceState device, VkBackend backend, long handle, int family, boolean secondary) {
        this.backend = backend;
        this.secondary = secondary;
        buffer = device.commandBuffer(handle);
        sampler = backend.sampler(buffer, family);
        renderPasses = device.renderPasses;
        labels = new LabelSamples(sampler, device.names);
    }

    /** Takes the {@code VkCommandBufferBeginInfo} of a new recording. */
    void begun(long info) {
        sampler.reset();
        labels.clear();
        state = State.BEFORE_WORK;
        usage = VkCommandBufferBeginInfo.nflags(info);
        inheritedViews = 0;
        inheritsQueries = false;
        resumes = false;
        // In a primary buffer this pointer is ignored, and may be garbage.
        if (secondary) {
            inherit(memGetAddress(info + VkCommandBufferBeginInfo.PINHERITANCEINFO));
        }
    }

    private void inherit(long info) {
        inheritsQueries = VkCommandBufferInheritanceInfo.nocclusionQueryEnable(info) != 0
                || VkCommandBufferInheritanceInfo.npipelineStatistics(info) != 0;
        if ((usage & VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT) == 0) {
            // Here the sampler would take it for a primary buffer, and begin queries inside the game's own.
            state = inheritsQueries ? State.ENDED : state;
            return;
        }
        long handle = VkCommandBufferInheritanceInfo.nrenderPass(info);
        RenderPasses.Description inherited = renderPasses.get(handle);
        long rendering = StructChain.find(info, VK_STRUCTURE_TYPE_COMMAND_BUFFER_INHERITANCE_RENDERING_INFO);
        if (inherited != null) {
            inheritedViews = inherited.viewMask(VkCommandBufferInheritanceInfo.nsubpass(info));
        } else if (handle == NULL && rendering != NULL) {
            inheritedViews = VkCommandBufferInheritanceRenderingInfo.nviewMask(rendering);
        } else {
            // Without the view mask, a query could overwrite its neighbours.
            state = State.ENDED;
        }
    }

    private void start(boolean resuming) {
        if (state != State.BEFORE_WORK) {
            return;
        }
        state = State.RECORDING;
        resumes = resuming;
        Arguments arguments = ARGUMENTS.get();
        arguments.inheritance.occlusionQueryEnable(inheritsQueries);
        arguments.begin.flags(usage).pInheritanceInfo(secondary ? arguments.inheritance : null);
        if (resuming) {
            sampler.beganSuspended(arguments.begin);
        } else {
            sampler.began(arguments.begin, inheritedViews);
        }
    }

    void pushLabel(String name) {
        labels.push(name);
    }

    void popLabel() {
        labels.pop();
    }

    /** Call before a command that gives the GPU work, with the sample that it gets if nothing else is around it. */
    void work(String kind) {
        start(false);
        if (state == State.RECORDING) {
            // A secondary buffer's work already lies in a sample of the primary one.
            labels.work(secondary ? null : kind);
        }
    }

    void beforeBoundary() {
        start(false);
        sampler.beforeBoundary();
    }

    void beforeRenderPass(long handle) {
        start(false);
        pass = renderPasses.get(handle);
        subpass = 0;
        enterPass(pass == null ? RenderPasses.OTHERS : pass.name());
    }

    void beforeRendering(long info) {
        start((VkRenderingInfo.nflags(info) & VK_RENDERING_RESUMING_BIT) != 0);
        enterPass(renderPasses.nameOfRendering(info));
    }

    private void enterPass(String name) {
        if (state == State.RECORDING) {
            labels.beginPass(name);
            sampler.beforeBoundary();
        }
    }

    /** A pass whose view masks are not known is treated as one that takes no commands of ours. */
    void beganSubpass(int contents) {
        if (pass == null) {
            sampler.beganSubpass(VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS, 0);
        } else {
            sampler.beganSubpass(contents, pass.viewMask(subpass++));
        }
    }

    void beganRendering(long info) {
        VkRenderingInfo copy = ARGUMENTS.get().rendering;
        memCopy(info, copy.address(), VkRenderingInfo.SIZEOF);
        sampler.beganRendering(copy);
    }

    void endedRenderPass() {
        sampler.endedRenderPass();
        labels.endPass();
    }

    void beforeExecuting(@Nullable BufferSamples first) {
        start(first != null && first.resumes);
        work("secondary buffers");
        sampler.beforeBoundary();
    }

    void executed(int count, long handles) {
        Arguments arguments = ARGUMENTS.get();
        if (arguments.secondaries.capacity() < count) {
            arguments.secondaries = PointerBuffer.allocateDirect(2 * count);
        }
        memCopy(handles, arguments.secondaries.address0(), (long) count * Pointer.POINTER_SIZE);
        sampler.executed(arguments.secondaries.limit(count));
    }

    void beganQuery() {
        sampler.beganQuery();
    }

    void endedQuery() {
        sampler.endedQuery();
    }

    void ending() {
        // A primary buffer with no work may be submitted between a suspended render pass and its resumption.
        start(!secondary);
        labels.endAll();
        sampler.ending();
        state = State.ENDED;
    }

    void submitting() {
        backend.submitting(buffer);
    }

    void freed() {
        backend.freed(buffer);
    }
}
