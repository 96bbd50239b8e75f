package io.github.gpa4j.cli.doctor;

import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.cli.gl.Size;
import io.github.gpa4j.cli.vk.VkProgram;
import io.github.gpa4j.cli.vk.VkProgram.Trait;
import io.github.gpa4j.cli.vk.VkTarget;
import io.github.gpa4j.cli.vk.VkTexture;
import io.github.gpa4j.cli.vk.VulkanDevice;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/** Runs work on a Vulkan device, each piece in a submission of its own. */
final class VulkanWorkRunner implements WorkRunner {
    private final VulkanDevice gpu;

    VulkanWorkRunner(VulkanDevice gpu) {
        this.gpu = gpu;
    }

    @Override
    public boolean has(ShaderStage stage) {
        return gpu.has(stage);
    }

    @Override
    public Runnable draw(Size target, int vertices, Map<ShaderStage, String> shaders) {
        IntConsumer draws = draws(target, vertices, shaders, Set.of());
        return () -> draws.accept(1);
    }

    @Override
    public IntConsumer blendedDraws(Size target, Map<ShaderStage, String> shaders) {
        return draws(target, 3, shaders, Set.of(Trait.ADDS_COLOURS));
    }

    private IntConsumer draws(Size size, int vertices, Map<ShaderStage, String> shaders, Set<Trait> traits) {
        VkTarget target = new VkTarget(gpu, List.of(VkTexture.colour(gpu, size)));
        VkProgram program = VkProgram.graphics(gpu, target, shaders, List.of(), traits);
        return count -> gpu.submit((commands, sampler) -> {
            if (count > 0) {
                target.pass(commands, () -> {
                    program.bind(commands);
                    for (int i = 0; i < count; i++) {
                        vkCmdDraw(commands, vertices, 1, 0, 0);
                    }
                });
            }
        });
    }

    @Override
    public Runnable dispatch(Size image, int groups, String shader) {
        VkProgram program = VkProgram.compute(gpu, shader, VkTexture.storage(gpu, image));
        return () -> gpu.submit((commands, sampler) -> {
            program.bind(commands);
            vkCmdDispatch(commands, groups, 1, 1);
        });
    }

    /** Each submission has been waited for already. */
    @Override
    public void finish() {}

    /** Its objects go with the device. */
    @Override
    public void close() {}
}
