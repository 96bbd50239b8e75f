package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.game.GroupNames;
import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.gpu.GroupSamples;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.state.ContextState;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL43;

/** Tells a context's {@link GroupSamples} about debug groups, framebuffers, and calls that need a boundary. */
final class SampleProbes {
    private static final Pattern BLOCKING = Pattern.compile(
            "gl(Finish|ClientWaitSync|Readn?Pixels|Getn?Tex(ture)?(Sub)?Image|Get(Named)?BufferSubData)");

    /** Every driver has room for so many debug groups; deeper ones may be refused. */
    private static final int GUARANTEED_GROUP_DEPTH = 63;

    private final ThreadLocal<GroupNames> names = ThreadLocal.withInitial(GroupNames::new);
    private final Frames frames;

    SampleProbes(Frames frames) {
        this.frames = frames;
    }

    void attach(Site site, Probe probe) {
        String function = site.function();
        if (BLOCKING.matcher(function).matches()) {
            probe.before(this::beforeBlocking);
        }
        if (function.startsWith("glBeginQuery")) {
            probe.before(this::makeWayForQuery);
        }
        switch (function) {
            case "glPushDebugGroup", "glPushDebugGroupKHR" -> probe.after(call -> push(call, GlApi.of(site.owner())));
            case "glPopDebugGroup", "glPopDebugGroupKHR" -> probe.after(SampleProbes::pop);
            // A sample that ended inside a display list would put our query there.
            case "glNewList" -> probe.before(call -> frames.endSamples(call.caller()));
            case "glDeleteFramebuffers", "glDeleteFramebuffersEXT" -> probe.after(SampleProbes::delete);
            case "glBindFramebuffer", "glBindFramebufferEXT" -> probe.after(SampleProbes::bind);
            case "glObjectLabel", "glObjectLabelKHR" -> probe.after(SampleProbes::label);
            default -> {}
        }
    }

    private @Nullable GpuSampler sampling(Caller caller) {
        frames.catchUp(caller);
        return caller.context().takesQueries() ? Frames.gpuOf(caller) : null;
    }

    private static GroupSamples samples(Call call) {
        return call.caller().context().samples;
    }

    private void beforeBlocking(Call call) {
        GpuSampler gpu = sampling(call.caller());
        if (gpu != null) {
            gpu.beforeBlocking();
        }
    }

    /**
     * A target has room for one query, so the game's would fail inside a sample of ours. The next work opens the
     * samples again. Occlusion queries come by the thousand, so we make way for them only if we hold that target.
     */
    private void makeWayForQuery(Call call) {
        GpuSampler gpu = sampling(call.caller());
        if (gpu != null && (!isOcclusion(call.intAt(0)) || gpu.countsSamples())) {
            gpu.endDraw();
            samples(call).endAll();
        }
    }

    private static boolean isOcclusion(int target) {
        return target == GL43.GL_SAMPLES_PASSED
                || target == GL43.GL_ANY_SAMPLES_PASSED
                || target == GL43.GL_ANY_SAMPLES_PASSED_CONSERVATIVE;
    }

    private void push(Call call, GlApi gl) {
        if (!tookEffect(call)) {
            return;
        }
        int depth = samples(call).depth();
        // GL counts its default group too.
        if (depth < GUARANTEED_GROUP_DEPTH || gl.integer(GL43.GL_DEBUG_GROUP_STACK_DEPTH) - 1 > depth) {
            samples(call).push(names.get().at(call.longAt(3), call.intAt(2)), sampling(call.caller()) != null);
        }
    }

    private static void pop(Call call) {
        if (tookEffect(call)) {
            samples(call).pop();
        }
    }

    private static void bind(Call call) {
        if (tookEffect(call) && (call.intAt(0) == GL30.GL_FRAMEBUFFER || call.intAt(0) == GL30.GL_DRAW_FRAMEBUFFER)) {
            samples(call).bindFramebuffer(call.intAt(1));
        }
    }

    private static void delete(Call call) {
        for (int i = 0; tookEffect(call) && call.hasInts(1) && i < call.intAt(0); i++) {
            samples(call).deleteFramebuffer(call.element(1, i));
        }
    }

    /** Display lists store none of these calls, so they take effect even while one is compiled. */
    private static boolean tookEffect(Call call) {
        ContextState context = call.caller().context();
        return !context.insideBegin && !context.lastCallFailed;
    }

    private static void label(Call call) {
        if (tookEffect(call) && call.intAt(0) == GL30.GL_FRAMEBUFFER) {
            samples(call).labelFramebuffer(call.intAt(1), NativeMemory.text(call.longAt(3), call.intAt(2)));
        }
    }
}
