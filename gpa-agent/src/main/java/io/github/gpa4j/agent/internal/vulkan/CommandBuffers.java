package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_SECONDARY;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.state.DrawCounts;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.vk.VkBackend;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** Follows command buffers from their allocation, through each recording and submission, to their end. */
final class CommandBuffers {
    final HandleMap<CommandBufferState> byHandle = new HandleMap<>(HeapBudget.COMMAND_BUFFERS);
    private final Devices devices;
    private final boolean sampled;
    private volatile boolean someUnsampled;

    CommandBuffers(Devices devices, boolean sampled) {
        this.devices = devices;
        this.sampled = sampled;
    }

    /** Attaches to a function, named without the suffix of its extension. */
    void attach(String function, Probe probe) {
        switch (function) {
            case "vkAllocateCommandBuffers" -> probe.after(this::allocated);
            case "vkFreeCommandBuffers" -> probe.before(this::free);
            case "vkDestroyCommandPool" -> probe.before(this::destroyPool);
            case "vkBeginCommandBuffer" -> probe.after(this::begun);
            case "vkQueueSubmit" -> attachSubmit(probe, CommandBuffers::eachBuffer);
            case "vkQueueSubmit2" -> attachSubmit(probe, CommandBuffers::eachBuffer2);
            default -> {}
        }
    }

    /** Returns whether any buffer went without samples for want of room. */
    boolean someUnsampled() {
        return someUnsampled;
    }

    private void attachSubmit(Probe probe, BiConsumer<Call, ObjLongConsumer<Call>> eachBuffer) {
        ObjLongConsumer<Call> submitting = this::submitting;
        ObjLongConsumer<Call> submitted = this::submitted;
        if (sampled) {
            probe.before(call -> eachBuffer.accept(call, submitting));
        }
        probe.after(call -> eachBuffer.accept(call, submitted));
    }

    private void allocated(Call call) {
        long info = call.longAt(1);
        long pool = VkCommandBufferAllocateInfo.ncommandPool(info);
        boolean secondary = VkCommandBufferAllocateInfo.nlevel(info) == VK_COMMAND_BUFFER_LEVEL_SECONDARY;
        DeviceState device = devices.get(call.longAt(0));
        VkBackend backend = device.backend();
        Integer family = device.poolFamilies.get(pool);
        for (int i = 0; call.result() == VK_SUCCESS && i < VkCommandBufferAllocateInfo.ncommandBufferCount(info); i++) {
            long handle = call.pointerElement(2, i);
            CommandBufferState buffer = new CommandBufferState(device, pool);
            if (byHandle.put(handle, buffer) && backend != null && family != null) {
                if (byHandle.size() <= HeapBudget.SAMPLED_BUFFERS) {
                    buffer.samples = new BufferSamples(device, backend, handle, family, secondary);
                } else {
                    someUnsampled = true;
                }
            }
        }
    }

    private void free(Call call) {
        for (int i = 0; i < call.intAt(2); i++) {
            CommandBufferState buffer = byHandle.remove(call.pointerElement(3, i));
            if (buffer != null) {
                buffer.freed();
            }
        }
    }

    private void destroyPool(Call call) {
        DeviceState device = devices.get(call.longAt(0));
        byHandle.removeIf(buffer -> buffer.pool == call.longAt(1) && buffer.device.equals(device))
                .forEach(CommandBufferState::freed);
    }

    private void begun(Call call) {
        CommandBufferState buffer = byHandle.get(call.longAt(0));
        if (buffer != null) {
            buffer.draws.clear();
        }
    }

    private static void eachBuffer(Call call, ObjLongConsumer<Call> action) {
        for (long batch = 0; batch < call.intAt(1); batch++) {
            long info = call.longAt(2) + batch * VkSubmitInfo.SIZEOF;
            long handles = memGetAddress(info + VkSubmitInfo.PCOMMANDBUFFERS);
            for (long i = 0; i < VkSubmitInfo.ncommandBufferCount(info); i++) {
                action.accept(call, memGetAddress(handles + i * Pointer.POINTER_SIZE));
            }
        }
    }

    private static void eachBuffer2(Call call, ObjLongConsumer<Call> action) {
        for (long batch = 0; batch < call.intAt(1); batch++) {
            long info = call.longAt(2) + batch * VkSubmitInfo2.SIZEOF;
            long entries = memGetAddress(info + VkSubmitInfo2.PCOMMANDBUFFERINFOS);
            for (long i = 0; i < VkSubmitInfo2.ncommandBufferInfoCount(info); i++) {
                long entry = entries + i * VkCommandBufferSubmitInfo.SIZEOF;
                action.accept(call, VkCommandBufferSubmitInfo.ncommandBuffer(entry));
            }
        }
    }

    /** The back end hears of a buffer without samples too, so that it can say that the frame's figures lack one. */
    private void submitting(Call call, long handle) {
        CommandBufferState buffer = byHandle.get(handle);
        if (buffer != null && buffer.samples != null) {
            buffer.samples.submitting();
            return;
        }
        DeviceState device = devices.ofQueue(call.longAt(0));
        VkBackend backend = device == null ? null : device.backend();
        if (device != null && backend != null) {
            backend.submitting(device.commandBuffer(handle));
        }
    }

    private void submitted(Call call, long handle) {
        CommandBufferState buffer = byHandle.get(handle);
        if (buffer != null && call.result() == VK_SUCCESS) {
            DrawCounts draws = buffer.draws.counts();
            call.caller().counts().draws().add(draws, 1);
            buffer.device.draws.addAndGet(draws.total());
        }
    }
}
