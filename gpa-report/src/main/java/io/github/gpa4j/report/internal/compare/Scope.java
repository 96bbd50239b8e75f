package io.github.gpa4j.report.internal.compare;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Where a figure was measured: a sample, or all samples together.
 *
 * @param label what the results are called; empty for frames
 * @param names the sample's names from the top level down; empty for all samples together
 */
public record Scope(String label, List<String> names) {
    static final Scope WHOLE_FRAME = new Scope("", List.of());

    /** Returns whether this is one sample. */
    public boolean isSample() {
        return !names.isEmpty();
    }

    /** Returns the frame, or the set of results, that this is part of. */
    Scope whole() {
        return new Scope(label, List.of());
    }

    /** Returns its path, in which a slash within a name is written {@code \/}. */
    @Override
    public String toString() {
        if (!isSample()) {
            return label.isEmpty() ? "(whole frame)" : label + ": (all samples)";
        }
        String path = names.stream().map(name -> name.replace("/", "\\/")).collect(Collectors.joining("/"));
        return label.isEmpty() ? path : label + ": " + path;
    }
}
