package io.github.gpa4j.spi;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * How the chips of one architecture are built from shader engines and arrays. Every back end that reads such a chip
 * goes by it.
 *
 * @param architecture its name in the definitions
 * @param simdsPerUnit how many SIMDs a compute unit has
 * @param blocks the blocks whose place is known, by name
 * @param sizes the constants in which a cut-down card can fall short of its chip
 * @param sequencerSlots the constant that says how many of a sequencer's slots work
 */
public record ChipLayout(
        String architecture,
        int simdsPerUnit,
        Map<String, BlockLayout> blocks,
        Set<String> sizes,
        String sequencerSlots) {
    /** Returns a block's layout. One that is not known is taken to have one copy. */
    public BlockLayout block(String name) {
        return blocks.getOrDefault(name, BlockLayout.SINGLE);
    }

    /** Narrows the limits that a driver or a family states to those that hold on a chip with these constants. */
    public Limits limits(String block, Limits stated, Map<String, Double> constants) {
        BlockLayout layout = block(block);
        String mode = layout.mode() == null ? stated.mode() : layout.mode();
        Double working = layout.sequencer() ? constants.get(sequencerSlots) : null;
        int maxSlots = working == null ? Integer.MAX_VALUE : working.intValue();
        Limits.Pool pool = stated.pool();
        return new Limits(
                Math.min(stated.slots(), maxSlots),
                mode,
                pool == null ? null : new Limits.Pool(pool.name(), Math.min(pool.slots(), maxSlots)));
    }

    /** Returns a chip's constants, with its sizes marked as guesses. */
    public Map<String, Hardware.Constant> usualFigures(Map<String, Double> constants) {
        Map<String, Hardware.Constant> figures = new HashMap<>();
        constants.forEach((name, value) -> {
            String guess =
                    sizes.contains(name) ? name + " is this chip's usual figure, and a card can have less" : null;
            figures.put(name, new Hardware.Constant(value, guess));
        });
        return figures;
    }
}
