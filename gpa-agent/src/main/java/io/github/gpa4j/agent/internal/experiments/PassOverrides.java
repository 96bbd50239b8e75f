package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The overrides of one pass. Each is made before the first draw that needs it, while the pass's state is current. */
final class PassOverrides {
    private final Map<OverrideKind, DrawOverride> made = new EnumMap<>(OverrideKind.class);
    private @Nullable GameProgram program;

    /** Refuses a draw that no override may touch. */
    void checkDraw(String function, TrackedProgram tracked) throws NotApplicable {
        // Both may change state while they draw, and putting ours back would undo that.
        if (function.equals("glBegin") || function.startsWith("glCallList")) {
            throw new NotApplicable("it draws in immediate mode or from display lists");
        }
        if (program == null) {
            program = GameProgram.current(tracked);
        }
        program.checkDraw(tracked);
    }

    /** Returns an override for the draw that has just been checked. */
    DrawOverride get(OverrideKind kind) throws NotApplicable {
        DrawOverride override = made.get(kind);
        if (override == null) {
            override = Objects.requireNonNull(program).override(kind);
            made.put(kind, override);
        }
        return override;
    }

    /** Deletes the GL objects of all, and is then ready for another pass. */
    void clear() {
        made.values().forEach(DrawOverride::close);
        made.clear();
        program = null;
    }
}
