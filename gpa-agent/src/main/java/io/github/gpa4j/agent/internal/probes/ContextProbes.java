package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.agent.internal.state.Contexts;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows contexts from their making to their end, and which one each thread has current. */
final class ContextProbes {
    private static final int SDL_GL_SHARE_WITH_CURRENT_CONTEXT = 21;

    private final Contexts contexts;
    private final Frames frames;
    private volatile boolean sdlShares;

    ContextProbes(Contexts contexts, Frames frames) {
        this.contexts = contexts;
        this.frames = frames;
    }

    void attach(WindowFunction function, Site site, Probe probe) {
        String system = function.system();
        int handle = site.arguments() - 1 - function.fromEnd();
        switch (function.role()) {
            case SWAP -> {
                // A GLFW window is its own context, and is swapped whichever is current.
                int window = system.equals("GLFW") ? handle : -1;
                OverlayKey key = new OverlayKey(system);
                probe.before(call -> {
                    ContextState context = swappedBy(call, system, window);
                    frames.beginSwap(call.caller(), context);
                    frames.drawOverlay(call.caller(), context, key);
                });
                probe.after(call -> frames.swapped(call.caller(), swappedBy(call, system, window)));
            }
            case CREATE -> probe.after(call -> share(system, call.result(), call.longAt(handle)));
            case SHARE ->
                probe.after(
                        call -> share(system, call.result() == 0 ? 0 : call.longAt(handle), call.longAt(handle - 1)));
            case SET_ATTRIBUTE ->
                probe.after(call -> {
                    if (call.intAt(0) == SDL_GL_SHARE_WITH_CURRENT_CONTEXT) {
                        sdlShares = call.intAt(1) != 0;
                    }
                });
            case CREATE_CURRENT -> {
                probe.before(call -> frames.endSamples(call.caller()));
                probe.after(call -> createdCurrent(call.caller(), system, call.result()));
            }
            case MAKE_CURRENT -> attachMakeCurrent(system, handle, site, probe);
            case MAY_RELEASE -> probe.before(call -> frames.release(call.caller()));
            case RELEASE -> {
                probe.before(call -> frames.release(call.caller()));
                probe.after(call -> madeCurrent(call.caller(), null));
            }
            case DESTROY ->
                probe.before(call -> {
                    ContextState doomed = contexts.get(system, call.longAt(handle));
                    destroy(call.caller(), system, doomed::equals);
                });
            case DESTROY_ALL -> probe.before(call -> destroy(call.caller(), system, any -> true));
            case DESTROY_DISPLAY ->
                probe.before(call -> destroy(call.caller(), system, context -> context.display == call.longAt(0)));
        }
    }

    private ContextState swappedBy(Call call, String system, int window) {
        ContextState last = call.caller().lastContext();
        if (window < 0 || last.standInFor != null || last.handle == call.longAt(window)) {
            return last;
        }
        return contexts.get(system, call.longAt(window));
    }

    /** Attaches to the start of LWJGL's {@code setCapabilities} or {@code destroy}. */
    void attachNotice(Site site, Probe probe) {
        if (site.arguments() == 0) {
            probe.before(call -> frames.close(call.caller()));
            return;
        }
        GlApi gl = GlApi.of(site.owner());
        probe.before(call -> {
            Caller caller = call.caller();
            boolean capable = call.intAt(0) != 0;
            if (capable) {
                Caller.favour(caller);
                contexts.use(caller.context());
            } else {
                frames.release(caller);
                contexts.leave(caller.unseenContext());
            }
            caller.api(capable ? gl : null);
        });
    }

    private void attachMakeCurrent(String system, int handle, Site site, Probe probe) {
        boolean canFail = site.type().returnType() != void.class;
        probe.before(call -> {
            if (call.longAt(handle) == 0) {
                frames.release(call.caller());
            } else {
                frames.measureWindow(call.caller());
                frames.endSamples(call.caller());
            }
        });
        probe.after(call -> {
            if (!canFail || call.result() != 0) {
                long value = call.longAt(handle);
                madeCurrent(call.caller(), value == 0 ? null : contexts.get(system, value));
                if (value != 0 && system.equals("EGL")) {
                    call.caller().context().display = call.longAt(0);
                }
            }
        });
    }

    private void share(String system, long joining, long with) {
        if (joining != 0 && with != 0) {
            contexts.share(contexts.get(system, joining), contexts.get(system, with));
        }
    }

    private void createdCurrent(Caller caller, String system, long handle) {
        if (handle != 0) {
            ContextState made = contexts.get(system, handle);
            if (sdlShares) {
                contexts.share(made, caller.context());
            }
            madeCurrent(caller, made);
        }
    }

    private void madeCurrent(Caller caller, @Nullable ContextState context) {
        if (context != null && !context.equals(caller.context())) {
            contexts.leave(caller.unseenContext());
            contexts.use(context);
        }
        caller.context(context);
        frames.catchUp(caller);
    }

    private void destroy(Caller caller, String system, Predicate<ContextState> which) {
        contexts.destroy(system, which, frames.leadContext());
        if (caller.context().destroyed) {
            frames.close(caller);
        }
    }
}
