package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.memory.ObjectKind;
import io.github.gpa4j.agent.internal.passes.StateWatch;
import io.github.gpa4j.agent.internal.programs.ProgramQueries;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL13C;
import org.lwjgl.opengl.GL20C;

/** Asks GL what one call of a frame that is sampled draw by draw works with. Each question may wait for the driver. */
final class CallInspector {
    private static final int MAX_UNIFORMS = 1024;
    private static final int MAX_SHARED = 4096;

    private final Map<TrackedProgram, List<ProgramQueries.Variable>> samplers = new WeakHashMap<>();

    /** Thousands of calls have a few stacks and texts among them, so each is kept once. */
    private final Map<Object, Object> shared = new HashMap<>();

    synchronized CapturedCalls.Item inspect(String sample, WorkKind kind, String function, Call call, GlApi gl) {
        ContextState context = call.caller().context();
        TrackedProgram program = kind.runsProgram() ? StateProbes.watch(context).program : TrackedProgram.NONE;
        boolean draws = kind == WorkKind.DRAW;
        return new CapturedCalls.Item(
                sample,
                share(List.copyOf(CallSites.stack().stream().map(this::share).toList())),
                program.id(),
                share(kind.runsProgram() ? List.copyOf(textures(context, program, gl)) : List.of()),
                share(target(kind, function, call)),
                draws ? share(PipelineWords.blend(gl)) : "",
                draws ? share(PipelineWords.depth(gl)) : "");
    }

    private static String target(WorkKind kind, String function, Call call) {
        ContextState context = call.caller().context();
        if (kind == WorkKind.DISPATCH) {
            return "";
        } else if (function.contains("NamedFramebuffer")) {
            int name = call.intAt(kind == WorkKind.BLIT ? 1 : 0);
            return name == 0 ? "default framebuffer" : "framebuffer " + name;
        }
        StateWatch state = StateProbes.watch(context);
        return context.samples.framebufferName()
                + (kind == WorkKind.DRAW ? ", " + state.width + "x" + state.height : "");
    }

    private List<String> textures(ContextState context, TrackedProgram program, GlApi gl) {
        if (program.name() == 0) {
            int bound = gl.integer(GL11C.GL_TEXTURE_BINDING_2D);
            return bound == 0 ? List.of() : List.of(texture(context, bound));
        }
        ProgramQueries queries = new ProgramQueries(gl);
        List<String> textures = new ArrayList<>();
        int active = gl.integer(GL13C.GL_ACTIVE_TEXTURE);
        int units = gl.integer(GL20C.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
        for (ProgramQueries.Variable sampler : samplersOf(program, queries)) {
            int unit = queries.unitOf(program.name(), sampler.name());
            if (unit >= 0 && unit < units) {
                gl.activeTexture(GL13C.GL_TEXTURE0 + unit);
                int bound = gl.integer(PipelineWords.bindingOf(sampler.type()));
                textures.add(share(sampler.name() + ": " + texture(context, bound)));
            }
        }
        gl.activeTexture(active);
        return textures;
    }

    private List<ProgramQueries.Variable> samplersOf(TrackedProgram program, ProgramQueries queries) {
        if (!queries.isProgram(program.name())) {
            return List.of();
        }
        return samplers.computeIfAbsent(
                program,
                unused -> queries.uniforms(program.name(), MAX_UNIFORMS).stream()
                        .filter(uniform -> PipelineWords.bindingOf(uniform.type()) != 0)
                        .toList());
    }

    private static String texture(ContextState context, int name) {
        String shape = context.objects.shapeOf(ObjectKind.TEXTURE, name);
        return name == 0 ? "no texture" : "texture " + name + (shape.isEmpty() ? "" : " (" + shape + ")");
    }

    @SuppressWarnings("unchecked") // Each value is its own key.
    private <T> T share(T value) {
        if (shared.size() == MAX_SHARED) {
            shared.clear();
        }
        return (T) shared.computeIfAbsent(value, unused -> value);
    }
}
