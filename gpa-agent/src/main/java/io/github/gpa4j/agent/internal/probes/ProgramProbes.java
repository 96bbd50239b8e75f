package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.game.NativeMemory;
import io.github.gpa4j.agent.internal.link.Call;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.passes.StateWatch;
import io.github.gpa4j.agent.internal.programs.LinkedSource;
import io.github.gpa4j.agent.internal.programs.ProgramCatalog;
import io.github.gpa4j.agent.internal.programs.ProgramQueries;
import io.github.gpa4j.agent.internal.programs.ProgramTable;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import java.util.List;
import org.lwjgl.opengl.GL43;

/** Follows shader programs from the calls that link, label, use and delete them. */
final class ProgramProbes {
    private final ProgramCatalog catalog;

    ProgramProbes(ProgramCatalog catalog) {
        this.catalog = catalog;
    }

    void attach(Site site, Probe probe) {
        ProgramQueries queries = new ProgramQueries(GlApi.of(site.owner()));
        switch (site.function()) {
            case "glLinkProgram", "glLinkProgramARB" ->
                probe.after(call -> {
                    if (!call.caller().context().insideBegin && queries.isProgram(call.intAt(0))) {
                        linked(call, call.intAt(0), queries.source(call.intAt(0)));
                    }
                });
            case "glProgramBinary", "glProgramBinaryOES" ->
                probe.after(call -> linked(call, call.intAt(0), LinkedSource.absent("it was loaded as a binary")));
            case "glUseProgram", "glUseProgramObjectARB" -> probe.after(call -> use(call, queries));
            case "glDeleteProgram" -> probe.after(call -> catalog.deleted(table(call), call.intAt(0)));
            case "glObjectLabel", "glObjectLabelKHR" -> probe.after(ProgramProbes::label);
            default -> {}
        }
    }

    private static ProgramTable table(Call call) {
        return call.caller().context().programs;
    }

    private TrackedProgram linked(Call call, int name, LinkedSource source) {
        TrackedProgram program = catalog.linked(table(call), name, source);
        StateWatch state = StateProbes.watch(call.caller().context());
        state.forgetAll();
        state.program = state.program.name() == name ? program : state.program;
        return program;
    }

    private void use(Call call, ProgramQueries queries) {
        if (!StateProbes.tookEffect(call)) {
            return;
        }
        int name = call.intAt(0);
        TrackedProgram program = name == 0 ? TrackedProgram.NONE : table(call).get(name);
        if (program == null && queries.isProgram(name)) {
            // It was linked where the agent does not look, as in native code.
            program = linked(call, name, table(call).hasRoom() ? queries.source(name) : LinkedSource.of(List.of()));
        }
        if (program != null) {
            StateProbes.watch(call.caller().context()).program = program;
        }
    }

    private static void label(Call call) {
        if (call.intAt(0) == GL43.GL_PROGRAM && !call.caller().context().lastCallFailed) {
            table(call).label(call.intAt(1), NativeMemory.text(call.longAt(3), call.intAt(2)));
        }
    }
}
