package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK11.VK_COMMAND_POOL_CREATE_PROTECTED_BIT;

import io.github.gpa4j.agent.internal.game.GroupNames;
import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Observer;
import io.github.gpa4j.agent.internal.link.Probe;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDebugMarkerMarkerInfoEXT;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkSubpassBeginInfo;

/** Passes the calls that shape samples on to each command buffer's {@link BufferSamples}. */
final class SampleCommands {
    private static final Pattern DRAW = Pattern.compile("vkCmd(Draw|ClearAttachments|ExecuteGenerated).*");
    private static final Pattern COMPUTE = Pattern.compile("vkCmd(Dispatch|TraceRays|Build).*");
    private static final Pattern TRANSFER = Pattern.compile("vkCmd(Copy|Blit|Clear|Fill|UpdateBuffer|Resolve).*");

    private final Devices devices;
    private final HandleMap<CommandBufferState> buffers;
    private final GroupNames labelNames = new GroupNames();

    SampleCommands(Devices devices, HandleMap<CommandBufferState> buffers) {
        this.devices = devices;
        this.buffers = buffers;
    }

    /** Attaches to a function, named without the suffix of its extension. */
    void attach(String function, Probe probe) {
        attachToObjects(function, probe);
        attachToRenderPasses(function, probe);
        switch (function) {
            case "vkBeginCommandBuffer" -> probe.after(inBuffer(SampleCommands::begun));
            case "vkEndCommandBuffer" -> probe.before(inBuffer((samples, call) -> samples.ending()));
            case "vkCmdBeginDebugUtilsLabel" -> probe.after(label(VkDebugUtilsLabelEXT.PLABELNAME));
            case "vkCmdDebugMarkerBegin" -> probe.after(label(VkDebugMarkerMarkerInfoEXT.PMARKERNAME));
            case "vkCmdEndDebugUtilsLabel", "vkCmdDebugMarkerEnd" ->
                probe.before(inBuffer((samples, call) -> samples.popLabel()));
            case "vkCmdExecuteCommands" -> {
                probe.before(inBuffer(this::beforeExecuting));
                probe.after(inBuffer((samples, call) -> samples.executed(call.intAt(1), call.longAt(2))));
            }
            case "vkCmdBeginQuery", "vkCmdBeginQueryIndexed" ->
                boundary(probe, (samples, call) -> samples.beganQuery());
            case "vkCmdEndQuery", "vkCmdEndQueryIndexed" ->
                probe.after(inBuffer((samples, call) -> samples.endedQuery()));
            default -> attachToWork(function, probe);
        }
    }

    private void attachToWork(String function, Probe probe) {
        if (DRAW.matcher(function).matches()) {
            probe.before(inBuffer((samples, call) -> samples.work(RenderPasses.OTHERS)));
        } else if (COMPUTE.matcher(function).matches()) {
            probe.before(inBuffer((samples, call) -> samples.work("compute")));
        } else if (TRANSFER.matcher(function).matches()) {
            probe.before(inBuffer((samples, call) -> samples.work("transfers")));
        }
    }

    private void attachToRenderPasses(String function, Probe probe) {
        switch (function) {
            case "vkCmdBeginRenderPass", "vkCmdBeginRenderPass2" -> {
                probe.before(inBuffer((samples, call) ->
                        samples.beforeRenderPass(VkRenderPassBeginInfo.nrenderPass(call.longAt(1)))));
                probe.after(inBuffer(subpass(function, 2)));
            }
            case "vkCmdNextSubpass", "vkCmdNextSubpass2" -> boundary(probe, subpass(function, 1));
            case "vkCmdBeginRendering" -> {
                probe.before(inBuffer((samples, call) -> samples.beforeRendering(call.longAt(1))));
                probe.after(inBuffer((samples, call) -> samples.beganRendering(call.longAt(1))));
            }
            case "vkCmdEndRenderPass", "vkCmdEndRenderPass2", "vkCmdEndRendering", "vkCmdEndRendering2" ->
                boundary(probe, (samples, call) -> samples.endedRenderPass());
            default -> {}
        }
    }

    private void attachToObjects(String function, Probe probe) {
        switch (function) {
            case "vkCreateCommandPool" -> probe.after(created(this::poolCreated));
            case "vkDestroyCommandPool" ->
                probe.before(call -> device(call).poolFamilies.remove(call.longAt(1)));
            case "vkCreateRenderPass" ->
                probe.after(created(call -> passes(call).created(call.longElement(3, 0), call.longAt(1))));
            case "vkCreateRenderPass2" ->
                probe.after(created(call -> passes(call).created2(call.longElement(3, 0), call.longAt(1))));
            case "vkDestroyRenderPass" -> probe.before(call -> passes(call).destroyed(call.longAt(1)));
            case "vkDestroyImageView" -> probe.before(call -> passes(call).viewDestroyed(call.longAt(1)));
            case "vkSetDebugUtilsObjectName" -> probe.after(this::named);
            default -> {}
        }
    }

    private void boundary(Probe probe, BiConsumer<BufferSamples, Call> after) {
        probe.before(inBuffer((samples, call) -> samples.beforeBoundary()));
        probe.after(inBuffer(after));
    }

    /** The second version of each function has the contents in a structure. */
    private static BiConsumer<BufferSamples, Call> subpass(String function, int contents) {
        return function.endsWith("2")
                ? (samples, call) -> samples.beganSubpass(VkSubpassBeginInfo.ncontents(call.longAt(contents)))
                : (samples, call) -> samples.beganSubpass(call.intAt(contents));
    }

    private Observer label(int nameOffset) {
        return inBuffer(
                (samples, call) -> samples.pushLabel(labelNames.at(memGetAddress(call.longAt(1) + nameOffset), -1)));
    }

    private static void begun(BufferSamples samples, Call call) {
        if (call.result() == VK_SUCCESS) {
            samples.begun(call.longAt(1));
        }
    }

    private void beforeExecuting(BufferSamples samples, Call call) {
        CommandBufferState first = buffers.get(call.pointerElement(2, 0));
        samples.beforeExecuting(first == null ? null : first.samples);
    }

    /** Vulkan allows no query in a protected buffer. */
    private void poolCreated(Call call) {
        long info = call.longAt(1);
        if ((VkCommandPoolCreateInfo.nflags(info) & VK_COMMAND_POOL_CREATE_PROTECTED_BIT) == 0) {
            device(call).poolFamilies.put(call.longElement(3, 0), VkCommandPoolCreateInfo.nqueueFamilyIndex(info));
        }
    }

    private void named(Call call) {
        long info = call.longAt(1);
        passes(call)
                .named(
                        VkDebugUtilsObjectNameInfoEXT.nobjectType(info),
                        VkDebugUtilsObjectNameInfoEXT.nobjectHandle(info),
                        NativeMemory.text(memGetAddress(info + VkDebugUtilsObjectNameInfoEXT.POBJECTNAME), -1));
    }

    private static Observer created(Observer observer) {
        return call -> {
            if (call.result() == VK_SUCCESS) {
                observer.observe(call);
            }
        };
    }

    private Observer inBuffer(BiConsumer<BufferSamples, Call> command) {
        return call -> {
            CommandBufferState buffer = buffers.get(call.longAt(0));
            if (buffer != null && buffer.samples != null) {
                command.accept(buffer.samples, call);
            }
        };
    }

    private DeviceState device(Call call) {
        return devices.get(call.longAt(0));
    }

    private RenderPasses passes(Call call) {
        return device(call).renderPasses;
    }
}
