package io.github.gpa4j.report.internal.shared.passes;

import java.util.List;

/**
 * The passes of a run so far.
 *
 * @param frames the frames that were watched
 * @param passes each pass that ran in them, in the order they were first seen
 */
public record PassList(long frames, List<PassFacts> passes) {
    /** Copies the list. */
    public PassList {
        passes = List.copyOf(passes);
    }
}
