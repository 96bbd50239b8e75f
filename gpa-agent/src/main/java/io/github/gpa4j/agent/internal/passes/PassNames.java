package io.github.gpa4j.agent.internal.passes;

import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** Names a pass after its program's label or its caller, with as much more as it takes to tell it from the others. */
final class PassNames {
    static final String OTHERS = "(other passes)";

    private static final int TELLING_UNIFORMS = 2;

    private PassNames() {}

    /** Returns a name that none of the passes has. They may include the pass itself. */
    static String of(TrackedPass pass, Collection<TrackedPass> all) {
        List<TrackedPass> others = all.stream()
                .filter(other -> !other.equals(pass) && other.kind() == pass.kind())
                .toList();
        Set<String> taken = all.stream().map(TrackedPass::name).collect(Collectors.toSet());
        String label = pass.program().label();
        String name = label.isBlank() ? caller(pass, others) : label;
        if (!label.isBlank()
                && others.stream().anyMatch(other -> other.program().label().equals(label))) {
            name += " (" + caller(pass, others) + ")";
        }
        String unique = name;
        for (int n = 2; taken.contains(unique); n++) {
            unique = name + " #" + n;
        }
        return unique;
    }

    private static String caller(TrackedPass pass, List<TrackedPass> others) {
        if (pass.place().equals(Place.UNKNOWN)) {
            return OTHERS;
        }
        String methods = pass.place()
                .among(others.stream().map(TrackedPass::place).toList())
                .name();
        if (!pass.kind().runsProgram()) {
            return methods + " (" + pass.kind().word() + ")";
        }
        Place own = pass.place().methods();
        List<TrackedProgram> rivals = others.stream()
                .filter(other -> other.place().methods().equals(own))
                .map(TrackedPass::program)
                .toList();
        return rivals.isEmpty() ? methods : methods + " (" + program(pass.program(), rivals) + ")";
    }

    /** People know a program by its uniforms, and hardly ever by its number. */
    private static String program(TrackedProgram program, List<TrackedProgram> rivals) {
        if (program.id().isEmpty()) {
            return "no program";
        }
        ToLongFunction<String> sharers = uniform -> rivals.stream()
                .filter(rival -> rival.uniforms().contains(uniform))
                .count();
        String telling = program.uniforms().stream()
                .filter(uniform -> sharers.applyAsLong(uniform) < rivals.size())
                .sorted(Comparator.comparing(PassNames::isEngineWide).thenComparingLong(sharers))
                .limit(TELLING_UNIFORMS)
                .collect(Collectors.joining(", "));
        return "program " + program.id() + (telling.isEmpty() ? "" : ": " + telling);
    }

    /** Returns whether GL or jMonkeyEngine sets a uniform for any program that wants it. */
    private static boolean isEngineWide(String uniform) {
        return uniform.startsWith("gl_") || uniform.startsWith("g_");
    }
}
