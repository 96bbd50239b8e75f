package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.CallSites;
import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.passes.PassCatalog;
import io.github.gpa4j.agent.internal.passes.PassTracker;
import io.github.gpa4j.agent.internal.passes.StateWatch;
import io.github.gpa4j.agent.internal.passes.TrackedPass;
import io.github.gpa4j.agent.internal.programs.ProgramCatalog;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts each draw, dispatch, clear and blit into its samples and its pass. */
final class WorkProbes {
    private static final Pattern CLEAR = Pattern.compile("glClear((Named)?(Buffer|Framebuffer)(u?iv|fv|fi))?");
    private static final Pattern BLIT = Pattern.compile("gl(Blit\\w+|DrawPixels)");

    /** The first arguments of a draw give its mode and its size. */
    private static final int TELLING_ARGUMENTS = 3;

    private final Frames frames;
    private final PassCatalog passes;
    private final ProgramCatalog programs;
    private final CallInspector inspector = new CallInspector();
    private final boolean timed;

    WorkProbes(Frames frames, PassCatalog passes, ProgramCatalog programs, boolean timed) {
        this.frames = frames;
        this.passes = passes;
        this.programs = programs;
        this.timed = timed;
    }

    void attach(Site site, Probe probe) {
        String function = site.function();
        GlApi gl = GlApi.of(site.owner());
        WorkKind kind = kindOf(function);
        if (kind != null) {
            int arguments = Math.min(site.arguments(), TELLING_ARGUMENTS);
            probe.before(call -> begin(call, gl, kind, function, StateProbes.hash(0, call, arguments)));
        }
        if ((kind != null && !function.equals("glBegin")) || function.equals("glEnd")) {
            probe.after(call -> end(call.caller(), timed ? call.caller().lastNanos() : 0));
        }
    }

    private static @Nullable WorkKind kindOf(String function) {
        if (DrawProbes.draws(function) || function.equals("glBegin")) {
            return WorkKind.DRAW;
        } else if (function.startsWith("glDispatchCompute")) {
            return WorkKind.DISPATCH;
        } else if (CLEAR.matcher(function).matches()) {
            return WorkKind.CLEAR;
        }
        return BLIT.matcher(function).matches() ? WorkKind.BLIT : null;
    }

    private void begin(Call call, GlApi gl, WorkKind kind, String function, long arguments) {
        Caller caller = call.caller();
        // After a glBegin that GL rejected, no glEnd need follow.
        end(caller, 0);
        ContextState context = caller.context();
        if (!context.takesQueries() || !frames.mayLead(context)) {
            return;
        }
        StateWatch state = StateProbes.watch(context);
        if (state.width < 0) {
            state.width = gl.viewport(2);
            state.height = gl.viewport(3);
        }
        PassTracker tracker = tracker(context, gl);
        TrackedPass pass = tracker.begin(kind, function.hashCode(), arguments);
        GpuSampler gpu = Frames.gpuOf(caller);
        if (gpu != null) {
            context.samples.work();
            tracker.sample(context.samples);
            if (gpu.samplesEachCall()) {
                programs.used(context.programs, kind.runsProgram() ? state.program : TrackedProgram.NONE, gl);
                gpu.beginCall(kind, function, sample -> inspector.inspect(sample, kind, function, call, gl));
            }
            gpu.beforeWork(pass.name(), kind, function, state.program);
        }
    }

    private void end(Caller caller, long nanos) {
        frames.catchUp(caller);
        ContextState context = caller.context();
        if (context.takesQueries()) {
            if (context.passes != null) {
                context.passes.end(nanos);
            }
            GpuSampler gpu = Frames.gpuOf(caller);
            if (gpu != null) {
                gpu.endDraw();
            }
        }
    }

    private PassTracker tracker(ContextState context, GlApi gl) {
        PassTracker tracker = context.passes;
        if (tracker == null) {
            tracker = new PassTracker(passes, StateProbes.watch(context), program -> {
                programs.used(context.programs, program, gl);
                return CallSites.walk();
            });
            context.passes = tracker;
        }
        return tracker;
    }
}
