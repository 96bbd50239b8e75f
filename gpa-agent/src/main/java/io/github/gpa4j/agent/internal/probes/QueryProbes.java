package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.state.ContextState;
import org.lwjgl.opengl.GL15C;

/** Gives up the agent's query objects before the game takes a name that may be one of them. The next frame reopens. */
final class QueryProbes {
    private final Frames frames;

    QueryProbes(Frames frames) {
        this.frames = frames;
    }

    void attach(Site site, Probe probe) {
        if (GlApi.of(site.owner()) != GlApi.DESKTOP) {
            return;
        }
        switch (site.function()) {
            case "glGenQueries", "glGenQueriesARB" -> probe.after(call -> made(call, 0));
            case "glCreateQueries" -> probe.after(call -> made(call, 1));
            case "glQueryCounter" -> probe.before(call -> use(call, call.intAt(0)));
            case "glBeginQuery", "glBeginQueryARB" -> probe.before(call -> use(call, call.intAt(1)));
            case "glBeginQueryIndexed" -> probe.before(call -> use(call, call.intAt(2)));
            case "glDeleteQueries", "glDeleteQueriesARB" -> probe.before(this::delete);
            default -> {}
        }
    }

    private static void made(Call call, int count) {
        for (int i = 0; call.hasInts(count + 1) && i < call.intAt(count); i++) {
            call.caller().context().queryNames.claim(call.element(count + 1, i));
        }
    }

    private void use(Call call, int name) {
        ContextState context = call.caller().context();
        if (context.queryNames.claim(name) && context.takesQueries()) {
            frames.close(call.caller());
        }
    }

    private void delete(Call call) {
        ContextState context = call.caller().context();
        for (int i = 0; context.takesQueries() && call.hasInts(1) && i < call.intAt(0); i++) {
            int name = call.element(1, i);
            if (!context.queryNames.release(name) && GL15C.glIsQuery(name)) {
                frames.close(call.caller());
            }
        }
    }
}
