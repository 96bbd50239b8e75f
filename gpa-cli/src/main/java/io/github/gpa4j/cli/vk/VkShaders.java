package io.github.gpa4j.cli.vk;

import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_add_macro_definition;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_auto_bind_uniforms;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_auto_map_locations;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_geometry_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_tess_control_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_tess_evaluation_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_GEOMETRY_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.vk.internal.shared.HeadlessDevice;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/**
 * Compiles the GLSL that the commands have for GL. Samplers get bindings, and varyings locations, in the order in which
 * they are declared. Anything else that differs stands under {@code #ifdef VULKAN}.
 */
final class VkShaders {
    private VkShaders() {}

    /** Compiles a stage, and describes it in a pipeline's create info. */
    static void load(
            HeadlessDevice owner,
            ShaderStage stage,
            String source,
            VkPipelineShaderStageCreateInfo into,
            MemoryStack stack) {
        long compiler = shaderc_compiler_initialize();
        long options = shaderc_compile_options_initialize();
        shaderc_compile_options_set_auto_bind_uniforms(options, true);
        shaderc_compile_options_set_auto_map_locations(options, true);
        shaderc_compile_options_add_macro_definition(options, "gl_VertexID", "gl_VertexIndex");
        shaderc_compile_options_add_macro_definition(options, "gl_InstanceID", "gl_InstanceIndex");
        long result = shaderc_compile_into_spv(compiler, source, kindOf(stage), stage.name(), "main", options);
        try {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new GpaException(
                        "A shader did not compile for Vulkan: " + shaderc_result_get_error_message(result));
            }
            ByteBuffer code = Objects.requireNonNull(shaderc_result_get_bytes(result));
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            long module = owner.create(
                    "vkCreateShaderModule",
                    handle -> vkCreateShaderModule(owner.device(), info, null, handle),
                    made -> vkDestroyShaderModule(owner.device(), made, null));
            into.sType$Default().stage(flagOf(stage)).module(module).pName(stack.UTF8("main"));
        } finally {
            shaderc_result_release(result);
            shaderc_compile_options_release(options);
            shaderc_compiler_release(compiler);
        }
    }

    private static int kindOf(ShaderStage stage) {
        return switch (stage) {
            case VERTEX -> shaderc_vertex_shader;
            case TESS_CONTROL -> shaderc_tess_control_shader;
            case TESS_EVALUATION -> shaderc_tess_evaluation_shader;
            case GEOMETRY -> shaderc_geometry_shader;
            case FRAGMENT -> shaderc_fragment_shader;
            case COMPUTE -> shaderc_compute_shader;
        };
    }

    private static int flagOf(ShaderStage stage) {
        return switch (stage) {
            case VERTEX -> VK_SHADER_STAGE_VERTEX_BIT;
            case TESS_CONTROL -> VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
            case TESS_EVALUATION -> VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
            case GEOMETRY -> VK_SHADER_STAGE_GEOMETRY_BIT;
            case FRAGMENT -> VK_SHADER_STAGE_FRAGMENT_BIT;
            case COMPUTE -> VK_SHADER_STAGE_COMPUTE_BIT;
        };
    }
}
