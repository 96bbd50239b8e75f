package io.github.gpa4j.cli.demo;

import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

import io.github.gpa4j.Sampler;
import io.github.gpa4j.cli.gl.Picture;
import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.cli.vk.HostBuffer;
import io.github.gpa4j.cli.vk.VkProgram;
import io.github.gpa4j.cli.vk.VkProgram.Trait;
import io.github.gpa4j.cli.vk.VkTarget;
import io.github.gpa4j.cli.vk.VkTexture;
import io.github.gpa4j.cli.vk.VulkanDevice;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the {@link Scene}, with its shapes and shaders, through Vulkan. Each part is a render pass. */
final class VulkanScene implements DrawnScene {
    private final VulkanDevice gpu;
    private final VkTexture output;
    private final Map<Part, Consumer<VkCommandBuffer>> parts = new EnumMap<>(Part.class);

    VulkanScene(VulkanDevice gpu) {
        this.gpu = gpu;
        output = VkTexture.colour(gpu, Scene.IMAGE);
        VkTexture shadowMap = VkTexture.depth(gpu, Scene.SHADOW_MAP);
        List<VkTexture> lit = List.of(VkTexture.colour(gpu, Scene.IMAGE), VkTexture.depth(gpu, Scene.IMAGE));
        List<VkTexture> textures = List.of(VkTexture.of(gpu, Scene.surface()), shadowMap);
        float[] sky = Scene.sky();
        addShape(Part.SHADOWS, new VkTarget(gpu, List.of(shadowMap), sky), "depth.frag", List.of());
        addShape(Part.RINGS, new VkTarget(gpu, lit, sky), "lit.frag", textures);
        addShape(Part.FLOOR, new VkTarget(gpu, lit), "lit.frag", textures);
        VkTarget screen = new VkTarget(gpu, List.of(output));
        VkProgram post =
                VkProgram.graphics(gpu, screen, sources("post.vert", "post.frag"), lit.subList(0, 1), Set.of());
        parts.put(
                Part.POST,
                commands -> screen.pass(commands, () -> {
                    post.bind(commands);
                    vkCmdDraw(commands, 3, 1, 0, 0);
                }));
    }

    private void addShape(Part part, VkTarget target, String fragment, List<VkTexture> textures) {
        Set<Trait> traits = Set.of(Trait.POINTS_IN_BUFFER, Trait.CULLS_BACK_FACES);
        VkProgram program = VkProgram.graphics(gpu, target, sources("shape.vert", fragment), textures, traits);
        boolean isFloor = part == Part.FLOOR;
        Grid grid = isFloor ? Scene.FLOOR : Scene.RING;
        HostBuffer points = HostBuffer.of(gpu, 2 * grid.vertices() * Float.BYTES);
        points.bytes().asFloatBuffer().put(grid.points());
        HostBuffer indices = HostBuffer.of(gpu, 3 * grid.triangles() * Integer.BYTES);
        indices.bytes().asIntBuffer().put(grid.indices());
        parts.put(
                part,
                commands -> target.pass(commands, () -> {
                    program.bind(
                            commands,
                            isFloor ? 1 : 0,
                            part == Part.SHADOWS ? 1 : 0,
                            Float.floatToIntBits(Scene.ASPECT));
                    vkCmdBindVertexBuffers(commands, 0, new long[] {points.handle()}, new long[] {0});
                    vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK_INDEX_TYPE_UINT32);
                    vkCmdDrawIndexed(commands, 3 * grid.triangles(), isFloor ? 1 : Scene.RING_COUNT, 0, 0, 0);
                }));
    }

    private static Map<ShaderStage, String> sources(String vertex, String fragment) {
        return Map.of(ShaderStage.VERTEX, Scene.source(vertex), ShaderStage.FRAGMENT, Scene.source(fragment));
    }

    /** The samples are the command buffer's, and join the given sampler's pass as it is submitted. */
    @Override
    public void frame(Sampler sampler) {
        gpu.submit((commands, inBuffer) -> Part.frame(
                inBuffer, part -> Objects.requireNonNull(parts.get(part)).accept(commands)));
    }

    /** Each submission has been waited for already. */
    @Override
    public void finish() {}

    @Override
    public Picture picture() {
        return output.read();
    }

    /** Its objects go with the device. */
    @Override
    public void close() {}
}
