package io.github.gpa4j.agent.internal.experiments;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL13C;
import org.lwjgl.opengl.GL20C;

/** Binds a texture of one texel in place of each large one that a program samples, so every lookup hits the cache. */
final class TinyTextures implements DrawOverride {
    /** A smaller texture stays in the cache anyway, and is often a table whose contents steer the shader. */
    private static final long MIN_TEXELS = 64 * 64 + 1;

    private final int program;
    private final int units = GL11C.glGetInteger(GL20C.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
    private final List<SamplerUniform> samplers = new ArrayList<>();
    private final Map<TextureTarget, Integer> standIns = new EnumMap<>(TextureTarget.class);
    private final List<Binding> replaced = new ArrayList<>();

    TinyTextures(int program) {
        this.program = program;
        for (ActiveUniform uniform : ActiveUniform.of(program)) {
            TextureTarget.sampledBy(uniform.type())
                    .ifPresent(target -> samplers.add(new SamplerUniform(uniform.location(), target)));
        }
    }

    @Override
    public boolean apply() {
        replaced.clear();
        keepingActiveUnit(() -> samplers.forEach(this::replace));
        return !replaced.isEmpty();
    }

    private void replace(SamplerUniform sampler) {
        int unit = GL20C.glGetUniformi(program, sampler.location());
        // A bindless sampler holds a handle, and no unit.
        if (unit < 0 || unit >= units) {
            return;
        }
        GL13C.glActiveTexture(GL13C.GL_TEXTURE0 + unit);
        TextureTarget target = sampler.target();
        // Shaders rebuild positions from depth, and would take other branches without it.
        if (target.texels() >= MIN_TEXELS && !target.holdsDepth() && isRebindable(target.bound())) {
            replaced.add(new Binding(unit, target, target.bound()));
            bindStandIn(target);
        }
    }

    /** A texture that another context has deleted lives only for as long as it stays bound here. */
    private static boolean isRebindable(int texture) {
        return texture == 0 || GL11C.glIsTexture(texture);
    }

    private void bindStandIn(TextureTarget target) {
        if (!bindIfOurs(target)) {
            int texture = GL11C.glGenTextures();
            standIns.put(target, texture);
            target.bind(texture);
            target.fillWithOneTexel();
        }
    }

    /** In the compatibility profile a game may make up texture names, and so take over or delete one of ours. */
    private boolean bindIfOurs(TextureTarget target) {
        Integer texture = standIns.get(target);
        if (texture == null || !GL11C.glIsTexture(texture)) {
            return false;
        }
        target.bind(texture);
        return target.texels() == 1;
    }

    @Override
    public boolean inEffect() {
        List<Long> sizes = new ArrayList<>();
        keepingActiveUnit(() -> replaced.forEach(binding -> {
            GL13C.glActiveTexture(GL13C.GL_TEXTURE0 + binding.unit());
            sizes.add(binding.target().texels());
        }));
        return sizes.stream().allMatch(texels -> texels == 1);
    }

    @Override
    public void restore() {
        keepingActiveUnit(() -> replaced.forEach(binding -> {
            GL13C.glActiveTexture(GL13C.GL_TEXTURE0 + binding.unit());
            binding.target().bind(binding.texture());
        }));
    }

    @Override
    public void close() {
        standIns.forEach((target, texture) -> {
            int games = target.bound();
            boolean ours = bindIfOurs(target);
            target.bind(games);
            if (ours) {
                GL11C.glDeleteTextures(texture);
            }
        });
        standIns.clear();
    }

    private static void keepingActiveUnit(Runnable work) {
        int active = GL11C.glGetInteger(GL13C.GL_ACTIVE_TEXTURE);
        work.run();
        GL13C.glActiveTexture(active);
    }

    private record SamplerUniform(int location, TextureTarget target) {}

    private record Binding(int unit, TextureTarget target, int texture) {}
}
