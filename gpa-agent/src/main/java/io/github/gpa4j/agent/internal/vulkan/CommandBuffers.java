package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.state.DrawTally;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** Follows command buffers from their allocation, through each recording and submission, to their end. */
final class CommandBuffers {
    final HandleMap<CommandBufferState> byHandle = new HandleMap<>(HeapBudget.COMMAND_BUFFERS);
    private final Devices devices;

    CommandBuffers(Devices devices) {
        this.devices = devices;
    }

    /** Attaches to a function, named without the suffix of its extension. */
    void attach(String function, Probe probe) {
        switch (function) {
            case "vkAllocateCommandBuffers" -> probe.after(this::allocated);
            case "vkFreeCommandBuffers" -> probe.before(this::free);
            case "vkDestroyCommandPool" ->
                probe.before(call -> byHandle.removeIf(
                        buffer -> buffer.pool == call.longAt(1) && buffer.device.context.handle == call.longAt(0)));
            case "vkBeginCommandBuffer" -> probe.after(this::begun);
            case "vkQueueSubmit" -> probe.after(this::submitted);
            case "vkQueueSubmit2" -> probe.after(this::submitted2);
            default -> {}
        }
    }

    private void allocated(Call call) {
        long info = call.longAt(1);
        DeviceState device = devices.get(call.longAt(0));
        for (int i = 0; call.result() == VK_SUCCESS && i < VkCommandBufferAllocateInfo.ncommandBufferCount(info); i++) {
            byHandle.put(
                    call.pointerElement(2, i),
                    new CommandBufferState(device, VkCommandBufferAllocateInfo.ncommandPool(info)));
        }
    }

    private void free(Call call) {
        for (int i = 0; i < call.intAt(2); i++) {
            byHandle.remove(call.pointerElement(3, i));
        }
    }

    private void begun(Call call) {
        CommandBufferState buffer = byHandle.get(call.longAt(0));
        if (buffer != null) {
            buffer.draws.clear();
        }
    }

    private void submitted(Call call) {
        for (long batch = 0; call.result() == VK_SUCCESS && batch < call.intAt(1); batch++) {
            long info = call.longAt(2) + batch * VkSubmitInfo.SIZEOF;
            long handles = memGetAddress(info + VkSubmitInfo.PCOMMANDBUFFERS);
            for (long i = 0; i < VkSubmitInfo.ncommandBufferCount(info); i++) {
                submitted(call, memGetAddress(handles + i * Pointer.POINTER_SIZE));
            }
        }
    }

    private void submitted2(Call call) {
        for (long batch = 0; call.result() == VK_SUCCESS && batch < call.intAt(1); batch++) {
            long info = call.longAt(2) + batch * VkSubmitInfo2.SIZEOF;
            long entries = memGetAddress(info + VkSubmitInfo2.PCOMMANDBUFFERINFOS);
            for (long i = 0; i < VkSubmitInfo2.ncommandBufferInfoCount(info); i++) {
                submitted(call, VkCommandBufferSubmitInfo.ncommandBuffer(entries + i * VkCommandBufferSubmitInfo.SIZEOF));
            }
        }
    }

    private void submitted(Call call, long handle) {
        CommandBufferState buffer = byHandle.get(handle);
        if (buffer != null) {
            DrawTally draws = buffer.draws.tally();
            call.caller().tally().draws().add(draws, 1);
            buffer.device.draws.addAndGet(draws.total());
        }
    }
}
