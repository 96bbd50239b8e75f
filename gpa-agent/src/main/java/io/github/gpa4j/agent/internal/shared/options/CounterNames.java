package io.github.gpa4j.agent.internal.shared.options;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.internal.shared.text.Names;
import java.nio.file.Path;
import java.util.List;

/** Catches a misspelt counter before the game starts. Whether the GPU has it is known only once there is a context. */
final class CounterNames {
    private CounterNames() {}

    static void check(List<String> counters, List<Path> files) {
        if (counters.isEmpty()) {
            return;
        }
        Definitions definitions = Definitions.load(files);
        for (String name : counters) {
            boolean raw = name.contains(".");
            if (raw || definitions.meaning(name).isPresent()) {
                continue;
            }
            List<String> known =
                    definitions.meanings().stream().map(Meaning::name).toList();
            if (known.stream().noneMatch(counter -> Names.matches(name, counter))) {
                throw new IllegalArgumentException("Unknown counter '" + name + "'" + Names.suggestion(name, known)
                        + " 'gpa counters' lists them.");
            }
        }
    }
}
