package io.github.gpa4j.report.internal.shared.passes;

import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * One pass: the work that the same Java methods submit with the same shader program, under whichever samples. The
 * counts are totals over the {@link PassList#frames} of its list. Where cheap calls were timed in some frames only,
 * the changes and the redundant calls are scaled up from those frames.
 *
 * @param name the name of its samples, which no other pass has
 * @param kind what its calls do
 * @param place where they are made
 * @param program the {@link ProgramSource#id} of its program, or empty if it has none
 * @param work how much it submitted
 * @param width the width of the largest viewport that it drew into, or 0 if it does not draw
 * @param height the height of that viewport
 * @param glNanos the time in its calls, and in those that set their state, in a typical frame that has it; -1 if it
 *     ran in no timed frame
 * @param changes for each kind of state, how many of its calls came after a change to it
 * @param redundant its calls that set what was set already
 * @param unsampled how many of its calls got no sample of their own, by the name of the sample that they lay in
 * @param doubtful whether checks of the stack found that calls were often counted for the wrong pass
 */
public record PassFacts(
        String name,
        WorkKind kind,
        Place place,
        String program,
        Work work,
        int width,
        int height,
        long glNanos,
        Map<StateKind, Long> changes,
        Redundant redundant,
        Map<String, Long> unsampled,
        boolean doubtful) {
    /** Copies the maps. */
    public PassFacts {
        changes = Collections.unmodifiableMap(new TreeMap<>(changes));
        unsampled = Collections.unmodifiableMap(new TreeMap<>(unsampled));
    }

    /**
     * How much a pass submitted.
     *
     * @param frames the frames in which it ran
     * @param calls its draws, dispatches, clears or blits; a multi-draw is one
     * @param draws its draws; a multi-draw counts for each of its parts
     * @param unknownSize the draws whose vertices and primitives cannot be counted
     * @param vertices the vertices of the other draws
     * @param primitives the primitives of the other draws
     */
    public record Work(long frames, long calls, long draws, long unknownSize, long vertices, long primitives) {}

    /**
     * The calls before a pass's draws that changed nothing.
     *
     * @param calls how many there were, by GL function
     * @param nanos the time in them in a typical frame that has the pass; -1 if it ran in no timed frame
     * @param place where most of them were made; unknown if there were few
     */
    public record Redundant(Map<String, Long> calls, long nanos, Place place) {
        /** Copies the map. */
        public Redundant {
            calls = Collections.unmodifiableMap(new TreeMap<>(calls));
        }

        /** Returns the calls of all functions together. */
        public long total() {
            return calls.values().stream().mapToLong(Long::longValue).sum();
        }
    }
}
