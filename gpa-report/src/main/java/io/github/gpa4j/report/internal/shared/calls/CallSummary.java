package io.github.gpa4j.report.internal.shared.calls;

import java.util.List;
import java.util.Optional;

/**
 * The API calls of one stretch of a run. Rates, means and shares are derived from these totals when they are shown.
 *
 * @param label what the stretch is, such as "whole run" or "interval 2"
 * @param startNanos when it began, on the clock of {@link System#nanoTime}
 * @param durationNanos how long a context was alive and watched in it, pauses left out
 * @param frames the buffer swaps in it
 * @param timed whether calls were timed; if not, no time is shown
 * @param functions each function that was called, in any order
 * @param draws one entry for each primitive type that was drawn
 * @param errors the GL errors that were raised
 * @param notes sentences to show with the figures, such as the modes, a filter, or a limit that was reached
 */
public record CallSummary(
        String label,
        long startNanos,
        long durationNanos,
        long frames,
        boolean timed,
        List<FunctionCalls> functions,
        List<Draws> draws,
        List<CallErrors> errors,
        List<String> notes) {
    /** What the note that gives the agent's modes begins with. It is part of the file format. */
    public static final String MODES = "Modes: ";

    /** Copies the lists. */
    public CallSummary {
        functions = List.copyOf(functions);
        draws = List.copyOf(draws);
        errors = List.copyOf(errors);
        notes = List.copyOf(notes);
    }

    /** Returns the name of the graphics API whose functions were called. */
    public String api() {
        return !functions.isEmpty() && functions.stream().allMatch(FunctionCalls::isVulkan) ? "Vulkan" : "GL";
    }

    /** Returns whether the time of any function is an estimate. */
    public boolean hasEstimates() {
        return functions.stream().anyMatch(FunctionCalls::estimated);
    }

    /** Returns the agent's modes in its own words. */
    public Optional<String> modes() {
        return notes.stream()
                .filter(note -> note.startsWith(MODES))
                .map(note -> note.substring(MODES.length()).replaceFirst("\\.$", ""))
                .findFirst();
    }
}
