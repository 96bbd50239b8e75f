package io.github.gpa4j.report.internal.model;

import io.github.gpa4j.Unit;

/** A kind of entry that a recorder drops when its writer cannot keep up, the disk fails, or the entry is too large. */
public enum Loss {
    /** Frames of the frame profiler. */
    FRAMES("frames"),
    /** Buffer swaps seen by the agent. */
    SWAPS("buffer swaps"),
    /** What the render thread did in frames. */
    ACTIVITIES("stack samples and stalls"),
    /** Traced calls. */
    CALLS("traced calls"),
    /** Results, and the agent's summaries. */
    RESULTS("results or summaries"),
    /** Entries of any kind that pass a limit on their size. */
    OVERSIZED("frames or results");

    private final String words;

    Loss(String words) {
        this.words = words;
    }

    /** Returns the warning that so many were dropped. */
    public String sentence(long count) {
        String cause = this == OVERSIZED
                ? "they were too large. Use fewer samples or counters."
                : "it could not write them in time.";
        return "The recorder dropped " + Unit.ITEMS.format((double) count) + " of the " + words + ", since " + cause;
    }
}
