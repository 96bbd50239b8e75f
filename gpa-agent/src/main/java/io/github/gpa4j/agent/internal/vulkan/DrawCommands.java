package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;

import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Observer;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.state.Primitive;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkMultiDrawIndexedInfoEXT;
import org.lwjgl.vulkan.VkMultiDrawInfoEXT;

/** Counts the draws that are recorded into command buffers, by the topology that is in force. */
final class DrawCommands {
    private final HandleMap<InputAssembly> pipelines = new HandleMap<>(HeapBudget.PIPELINES);
    private final HandleMap<CommandBufferState> buffers;

    DrawCommands(HandleMap<CommandBufferState> buffers) {
        this.buffers = buffers;
    }

    /** Attaches to a function, named without the suffix of its extension. */
    void attach(String function, Probe probe) {
        BiConsumer<RecordedDraws, Call> command = commandOf(function);
        if (command != null) {
            probe.after(inBuffer(command));
        } else if (function.equals("vkCreateGraphicsPipelines")) {
            probe.after(this::pipelinesCreated);
        } else if (function.equals("vkDestroyPipeline")) {
            probe.before(call -> pipelines.remove(call.longAt(1)));
        }
    }

    boolean overflowed() {
        return pipelines.overflowed();
    }

    private Observer inBuffer(BiConsumer<RecordedDraws, Call> command) {
        return call -> {
            CommandBufferState buffer = buffers.get(call.longAt(0));
            if (buffer != null) {
                command.accept(buffer.draws, call);
            }
        };
    }

    private @Nullable BiConsumer<RecordedDraws, Call> commandOf(String function) {
        return switch (function) {
            case "vkCmdBindPipeline" -> this::bindPipeline;
            case "vkCmdSetPrimitiveTopology" -> (draws, call) -> draws.topology(Primitive.ofTopology(call.intAt(1)));
            case "vkCmdSetPrimitiveRestartEnable" -> (draws, call) -> draws.restart(call.intAt(1) != 0);
            case "vkCmdSetPatchControlPoints" -> (draws, call) -> draws.patchVertices(call.intAt(1));
            case "vkCmdDraw" -> (draws, call) -> draws.draw(call.intAt(1), call.intAt(2), false);
            case "vkCmdDrawIndexed" -> (draws, call) -> draws.draw(call.intAt(1), call.intAt(2), true);
            case "vkCmdDrawMulti" -> (draws, call) -> multiDraw(draws, call, VkMultiDrawInfoEXT.VERTEXCOUNT, false);
            case "vkCmdDrawMultiIndexed" ->
                (draws, call) -> multiDraw(draws, call, VkMultiDrawIndexedInfoEXT.INDEXCOUNT, true);
            case "vkCmdDrawIndirect", "vkCmdDrawIndexedIndirect" ->
                (draws, call) -> draws.drawsOfUnknownSize(call.intAt(3));
            case "vkCmdDrawIndirectCount", "vkCmdDrawIndexedIndirectCount", "vkCmdDrawIndirectByteCount" ->
                (draws, call) -> draws.drawsOfUnknownSize(1);
            case "vkCmdDrawMeshTasks", "vkCmdDrawMeshTasksIndirectCount" -> (draws, call) -> draws.meshDraws(1);
            case "vkCmdDrawMeshTasksIndirect" -> (draws, call) -> draws.meshDraws(call.intAt(3));
            case "vkCmdExecuteCommands" -> this::executeSecondaries;
            default -> null;
        };
    }

    private void pipelinesCreated(Call call) {
        for (int i = 0; call.result() >= 0 && i < call.intAt(2); i++) {
            long pipeline = call.longElement(5, i);
            if (pipeline != 0) {
                long info = call.longAt(3) + (long) i * VkGraphicsPipelineCreateInfo.SIZEOF;
                pipelines.put(pipeline, InputAssembly.of(info, pipelines));
            }
        }
    }

    private void bindPipeline(RecordedDraws draws, Call call) {
        if (call.intAt(1) == VK_PIPELINE_BIND_POINT_GRAPHICS) {
            draws.bind(Objects.requireNonNullElse(pipelines.get(call.longAt(2)), InputAssembly.UNKNOWN));
        }
    }

    private static void multiDraw(RecordedDraws draws, Call call, int countOffset, boolean indexed) {
        for (long i = 0; i < call.intAt(1); i++) {
            draws.draw(memGetInt(call.longAt(2) + i * call.intAt(5) + countOffset), call.intAt(3), indexed);
        }
    }

    /** A secondary buffer cannot change while a primary one holds it, so its draws can be copied now. */
    private void executeSecondaries(RecordedDraws draws, Call call) {
        for (int i = 0; i < call.intAt(1); i++) {
            CommandBufferState secondary = buffers.get(call.pointerElement(2, i));
            if (secondary != null) {
                draws.counts().add(secondary.draws.counts(), 1);
            }
        }
    }
}
