package io.github.gpa4j.spi;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hardware counters of a device.
 *
 * @param family the family whose formulas apply, or null for a chip with raw counters only. It is given even when the
 *     driver exposes no block.
 * @param chip the chip's name in the catalog, which picks per-chip events; or null
 * @param blocks what the driver exposes
 * @param constants the figures that formulas use, such as {@code NUM_SIMDS}
 * @param absence why all the blocks, or those that the family needs, are absent, with the fix if there is one, as a
 *     clause; otherwise empty
 */
public record Hardware(
        @Nullable String family,
        @Nullable String chip,
        List<Block> blocks,
        Map<String, Constant> constants,
        String absence) {
    /** Returns a device that has no hardware counters. */
    public static Hardware none(String absence) {
        return new Hardware(null, null, List.of(), Map.of(), absence);
    }

    /**
     * A figure of the chip.
     *
     * @param value the figure
     * @param guess why it may be wrong, which makes the values that use it estimates; or null
     */
    public record Constant(double value, @Nullable String guess) {}
}
