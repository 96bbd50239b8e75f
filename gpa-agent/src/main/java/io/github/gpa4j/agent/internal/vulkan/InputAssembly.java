package io.github.gpa4j.agent.internal.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.vulkan.EXTExtendedDynamicState2.VK_DYNAMIC_STATE_PATCH_CONTROL_POINTS_EXT;
import static org.lwjgl.vulkan.KHRPipelineLibrary.VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPipelineLibrary.VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR;
import static org.lwjgl.vulkan.NVMeshShader.VK_SHADER_STAGE_MESH_BIT_NV;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_PRIMITIVE_RESTART_ENABLE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY;

import io.github.gpa4j.agent.internal.state.Primitive;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLibraryCreateInfoKHR;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineTessellationStateCreateInfo;

/**
 * How a graphics pipeline makes primitives of vertices. A part that it leaves to commands is null, or 0 for the last.
 *
 * @param restart whether a special index starts a new strip
 */
record InputAssembly(@Nullable Primitive topology, @Nullable Boolean restart, int patchVertices) {
    /** That of a pipeline which the agent has no notes on. */
    static final InputAssembly UNKNOWN = new InputAssembly(Primitive.OTHER, null, 0);

    // VK_EXT_graphics_pipeline_library, which the oldest LWJGL lacks.
    private static final int LIBRARY_PARTS_TYPE = 1000320002;
    private static final int LIBRARY_PARTS_OFFSET = 2 * Pointer.POINTER_SIZE;
    private static final int VERTEX_INPUT = 1;
    private static final int PRE_RASTERIZATION = 2;

    /**
     * Reads a {@code VkGraphicsPipelineCreateInfo}. A pointer that Vulkan ignores may be garbage, so each is followed
     * only where the pipeline has the part that it describes.
     */
    static InputAssembly of(long info, HandleMap<InputAssembly> libraries) {
        long linked = StructChain.find(info, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR);
        int libraryCount = linked == NULL ? 0 : VkPipelineLibraryCreateInfoKHR.nlibraryCount(linked);
        InputAssembly assembly = ownPart(info, parts(info, libraryCount));
        for (long i = 0; i < libraryCount; i++) {
            long handles = memGetAddress(linked + VkPipelineLibraryCreateInfoKHR.PLIBRARIES);
            InputAssembly library = libraries.get(memGetLong(handles + i * Long.BYTES));
            assembly = assembly.or(library == null ? UNKNOWN : library);
        }
        return assembly;
    }

    private static int parts(long info, int libraryCount) {
        long stated = StructChain.find(info, LIBRARY_PARTS_TYPE);
        if (stated != NULL) {
            return memGetInt(stated + LIBRARY_PARTS_OFFSET);
        }
        boolean library = (VkGraphicsPipelineCreateInfo.nflags(info) & VK_PIPELINE_CREATE_LIBRARY_BIT_KHR) != 0;
        return library || libraryCount > 0 ? 0 : VERTEX_INPUT | PRE_RASTERIZATION;
    }

    private static InputAssembly ownPart(long info, int parts) {
        int stages = (parts & PRE_RASTERIZATION) == 0 ? 0 : stages(info);
        int patchVertices = 0;
        if ((stages & VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT) != 0
                && !isDynamic(info, VK_DYNAMIC_STATE_PATCH_CONTROL_POINTS_EXT)) {
            patchVertices = VkPipelineTessellationStateCreateInfo.npatchControlPoints(
                    memGetAddress(info + VkGraphicsPipelineCreateInfo.PTESSELLATIONSTATE));
        }
        long state = memGetAddress(info + VkGraphicsPipelineCreateInfo.PINPUTASSEMBLYSTATE);
        if ((parts & VERTEX_INPUT) == 0 || (stages & VK_SHADER_STAGE_MESH_BIT_NV) != 0 || state == NULL) {
            return new InputAssembly(null, null, patchVertices);
        }
        return new InputAssembly(
                isDynamic(info, VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY)
                        ? null
                        : Primitive.ofTopology(VkPipelineInputAssemblyStateCreateInfo.ntopology(state)),
                isDynamic(info, VK_DYNAMIC_STATE_PRIMITIVE_RESTART_ENABLE)
                        ? null
                        : Boolean.valueOf(VkPipelineInputAssemblyStateCreateInfo.nprimitiveRestartEnable(state) != 0),
                patchVertices);
    }

    private static int stages(long info) {
        long array = memGetAddress(info + VkGraphicsPipelineCreateInfo.PSTAGES);
        int stages = 0;
        for (long i = 0; i < VkGraphicsPipelineCreateInfo.nstageCount(info); i++) {
            stages |= VkPipelineShaderStageCreateInfo.nstage(array + i * VkPipelineShaderStageCreateInfo.SIZEOF);
        }
        return stages;
    }

    private static boolean isDynamic(long info, int state) {
        long dynamic = memGetAddress(info + VkGraphicsPipelineCreateInfo.PDYNAMICSTATE);
        int count = dynamic == NULL ? 0 : VkPipelineDynamicStateCreateInfo.ndynamicStateCount(dynamic);
        for (long i = 0; i < count; i++) {
            long states = memGetAddress(dynamic + VkPipelineDynamicStateCreateInfo.PDYNAMICSTATES);
            if (memGetInt(states + i * Integer.BYTES) == state) {
                return true;
            }
        }
        return false;
    }

    private InputAssembly or(InputAssembly other) {
        return new InputAssembly(
                topology == null ? other.topology : topology,
                restart == null ? other.restart : restart,
                Math.max(patchVertices, other.patchVertices));
    }
}
