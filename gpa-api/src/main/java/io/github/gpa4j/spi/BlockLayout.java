package io.github.gpa4j.spi;

import org.jspecify.annotations.Nullable;

/**
 * Where the copies of a block sit on a chip, and what follows from that.
 *
 * @param scope the part of the chip that has its own set of copies
 * @param each the parts that the number of copies grows with
 * @param count how many copies there are for each such part, or in each set if there is none
 * @param mode as in {@link Limits}
 * @param sequencer whether it counts the work of every SIMD below it
 */
public record BlockLayout(
        Scope scope, Part each, double count, @Nullable String mode, boolean sequencer) {
    /** A block of which the chip has one. */
    public static final BlockLayout SINGLE = new BlockLayout(Scope.CHIP, Part.NONE, 1, null, false);

    /** A part of a chip that can have its own set of a block's copies. */
    public enum Scope {
        CHIP,
        ENGINE,
        ARRAY
    }

    /** A part of which chips have different numbers. */
    public enum Part {
        NONE,
        /** A compute unit. */
        UNIT,
        /** A render back end. */
        BACKEND,
        /** A slice of the L2 cache. */
        SLICE,
        ENGINE
    }
}
