package io.github.gpa4j.spi;

import org.jspecify.annotations.Nullable;

/**
 * What a block can count at once, and beside what.
 *
 * @param slots how many of its events fit in a pass; with 0 none can be read
 * @param mode blocks with different modes never share a pass, and null goes with any. On AMD it is the shader stage,
 *     which is "all" for the unfiltered sequencer and for the blocks that the stage mask also filters.
 * @param pool slots that it also draws on together with other blocks, or null
 */
public record Limits(
        int slots, @Nullable String mode, @Nullable Pool pool) {
    /** Returns the limits of a block that only its own slots restrict. */
    public static Limits of(int slots) {
        return new Limits(slots, null, null);
    }

    /**
     * Slots that several blocks share.
     *
     * @param name the same for all those blocks
     * @param slots how many of their events fit in a pass together
     */
    public record Pool(String name, int slots) {}
}
