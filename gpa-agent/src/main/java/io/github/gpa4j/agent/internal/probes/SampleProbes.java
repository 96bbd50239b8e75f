package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.gpu.GroupSamples;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL43;

/** Tells a context's {@link GroupSamples} about debug groups, framebuffers and GPU work. */
final class SampleProbes {
    private static final Pattern OTHER_WORK = Pattern.compile(
            "gl(Clear|Clear(Named)?(Buffer|Framebuffer)(u?iv|fv|fi)|Blit\\w+|DispatchCompute\\w*|DrawPixels)");
    private static final Pattern BLOCKING = Pattern.compile(
            "gl(Finish|ClientWaitSync|Readn?Pixels|Getn?Tex(ture)?(Sub)?Image|Get(Named)?BufferSubData)");

    private final ThreadLocal<GroupNames> names = ThreadLocal.withInitial(GroupNames::new);

    void attach(Site site, Probe probe) {
        String function = site.function();
        boolean draws = DrawProbes.draws(function);
        if (draws || function.equals("glBegin")) {
            probe.before(call -> beginDraw(call.caller(), function));
        } else if (OTHER_WORK.matcher(function).matches()) {
            probe.before(call -> {
                if (sampling(call.caller()) != null) {
                    samples(call).work();
                }
            });
        }
        if (draws || function.equals("glEnd")) {
            probe.after(call -> {
                GpuSampler gpu = sampling(call.caller());
                if (gpu != null) {
                    gpu.endDraw();
                }
            });
        }
        if (BLOCKING.matcher(function).matches()) {
            probe.before(SampleProbes::beforeBlocking);
        }
        if (function.startsWith("glBeginQuery")) {
            probe.before(SampleProbes::makeWayForQuery);
        }
        switch (function) {
            case "glPushDebugGroup", "glPushDebugGroupKHR" -> probe.after(this::push);
            case "glPopDebugGroup", "glPopDebugGroupKHR" -> probe.after(SampleProbes::pop);
            case "glBindFramebuffer", "glBindFramebufferEXT" -> probe.after(SampleProbes::bind);
            case "glObjectLabel", "glObjectLabelKHR" -> probe.after(SampleProbes::label);
            default -> {}
        }
    }

    private static @Nullable GpuSampler sampling(Caller caller) {
        return caller.context().takesQueries() ? Frames.gpuOf(caller) : null;
    }

    private static GroupSamples samples(Call call) {
        return call.caller().context().samples;
    }

    private static void beginDraw(Caller caller, String function) {
        GpuSampler gpu = sampling(caller);
        if (gpu != null) {
            // After a glBegin that GL rejected, no glEnd need follow.
            gpu.endDraw();
            caller.context().samples.work();
            gpu.beginDraw(function);
        }
    }

    private static void beforeBlocking(Call call) {
        GpuSampler gpu = sampling(call.caller());
        if (gpu != null) {
            gpu.beforeBlocking();
        }
    }

    /**
     * A target has room for one query, so the game's would fail inside a sample of ours. The next work opens the
     * samples again. Occlusion queries come by the thousand, so we make way for them only if we hold that target.
     */
    private static void makeWayForQuery(Call call) {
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

    private void push(Call call) {
        if (call.caller().context().takesQueries()) {
            samples(call).push(names.get().at(call.longAt(3), call.intAt(2)), sampling(call.caller()) != null);
        }
    }

    private static void pop(Call call) {
        if (call.caller().context().takesQueries()) {
            samples(call).pop();
        }
    }

    private static void bind(Call call) {
        if (call.intAt(0) != GL30.GL_READ_FRAMEBUFFER) {
            samples(call).bindFramebuffer(call.intAt(1));
        }
    }

    private static void label(Call call) {
        if (call.intAt(0) == GL30.GL_FRAMEBUFFER) {
            samples(call).labelFramebuffer(call.intAt(1), NativeMemory.text(call.longAt(3), call.intAt(2)));
        }
    }
}
