package io.github.gpa4j.agent.internal.programs;

import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.util.Comparator;
import java.util.List;

/**
 * What a program was linked from.
 *
 * @param shaders the shaders, if their text is at hand
 * @param whyAbsent why it is not, in words that follow "since"; otherwise empty
 * @param fingerprint equal for programs of the same text; 0 if the text was never known
 */
public record LinkedSource(List<ProgramSource.Shader> shaders, String whyAbsent, long fingerprint) {
    /** Returns the source of a program that has these shaders. */
    public static LinkedSource of(List<ProgramSource.Shader> shaders) {
        if (shaders.isEmpty()) {
            return absent("its shaders were detached, or have no GLSL text");
        }
        List<ProgramSource.Shader> sorted = shaders.stream()
                .sorted(Comparator.comparing(ProgramSource.Shader::stage))
                .toList();
        return new LinkedSource(sorted, "", lengthOf(sorted) << Integer.SIZE ^ sorted.hashCode());
    }

    /** Returns the source of a program that has none. */
    public static LinkedSource absent(String why) {
        return new LinkedSource(List.of(), why, 0);
    }

    long length() {
        return lengthOf(shaders);
    }

    /** Returns this without its text, which GL may still have. */
    LinkedSource dropped() {
        return shaders.isEmpty() ? this : new LinkedSource(List.of(), "", fingerprint);
    }

    boolean wasDropped() {
        return shaders.isEmpty() && whyAbsent.isEmpty();
    }

    private static long lengthOf(List<ProgramSource.Shader> shaders) {
        return shaders.stream().mapToLong(shader -> shader.text().length()).sum();
    }
}
