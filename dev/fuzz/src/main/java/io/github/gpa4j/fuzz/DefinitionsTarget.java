package io.github.gpa4j.fuzz;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Reads a user's definition file, and measures its counters on each family that it adds. */
public final class DefinitionsTarget {
    private static final Definitions SHIPPED = Definitions.load(List.of());
    private static final Set<Meaning> SHIPPED_COUNTERS = Set.copyOf(SHIPPED.meanings());

    private DefinitionsTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Path file = Checks.asFile(bytes);
        Definitions definitions;
        try {
            definitions = Definitions.load(List.of(file));
        } catch (IllegalArgumentException refusal) {
            Checks.requireNamesTheFile(refusal);
            return;
        }
        String[] added = definitions.meanings().stream()
                .filter(meaning -> !SHIPPED_COUNTERS.contains(meaning))
                .map(Meaning::name)
                .toArray(String[]::new);
        for (String family : definitions.families()) {
            if (family.equals("gfx103") || !SHIPPED.families().contains(family)) {
                MockBackend mock = MockBackend.ofFamily(family);
                try (GpaContext gpa = GpaContext.builder(mock).definitions(file).open()) {
                    Checks.measure(gpa, mock, added);
                }
            }
        }
    }
}
