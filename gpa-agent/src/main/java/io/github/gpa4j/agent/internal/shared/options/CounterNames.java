package io.github.gpa4j.agent.internal.shared.options;

import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.internal.shared.text.CounterHints;
import io.github.gpa4j.internal.shared.text.Names;
import java.nio.file.Path;
import java.util.List;

/** Catches a misspelt counter before the game starts. Whether the GPU has it is known only once there is a context. */
public final class CounterNames {
    private CounterNames() {}

    /** Throws {@link IllegalArgumentException} for a name that no GPU has. */
    public static void check(List<String> counters, List<Path> files) {
        if (counters.isEmpty()) {
            return;
        }
        KnownCounters definitions = KnownCounters.load(files);
        for (String name : counters) {
            boolean raw = name.contains(".");
            if (raw || definitions.contains(name)) {
                continue;
            }
            List<String> known = definitions.names();
            if (known.stream().noneMatch(counter -> Names.matches(name, counter)) && !mayBeDriversOwn(name, known)) {
                throw new IllegalArgumentException("Unknown counter '" + name + "'"
                        + CounterHints.suggestion(name, known) + " 'gpa counters' lists them.");
            }
        }
    }

    /**
     * Drivers name counters too, as {@code active_cycles}, {@code num-draw-calls} or {@code branch}, and only a context
     * can tell those. So a name is refused only if it is written as ours are and comes close to one.
     */
    private static boolean mayBeDriversOwn(String name, List<String> known) {
        return name.contains("_")
                || name.contains("-")
                || name.matches("[a-z0-9*]+")
                || (!name.contains("*") && CounterHints.suggestion(name, known).equals("."));
    }
}
