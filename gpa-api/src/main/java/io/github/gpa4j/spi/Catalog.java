package io.github.gpa4j.spi;

import io.github.gpa4j.Device;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What the definitions, the user's included, know about chips. Names are matched in any letter case. */
public interface Catalog {
    /**
     * Recognises a chip: by PCI id if that is listed, else by one of its names standing as a word in the device's name.
     * Users' files come first.
     */
    Optional<Chip> identify(Device device);

    /** Returns a chip by any of its names. */
    Optional<Chip> chip(String name);

    /** Returns the names of all families. */
    List<String> families();

    /** Returns a family's blocks in the driver's order, or nothing for an unknown family. */
    List<BlockFacts> blocks(String family);

    /** Returns the select of an event that a family names, on one of its chips or, given null, on most. */
    OptionalInt select(String family, @Nullable String chip, String block, String event);

    /** Returns the name of every counter that any family defines, in the order they are listed to users. */
    List<String> counterNames();

    /** Returns the layout of a chip that has these blocks. Its family is null if the chip is not known. */
    ChipLayout layout(@Nullable String family, Collection<String> blocks);

    /** Returns the constants of the ideal chip that has every copy of {@link #blocks}. */
    Map<String, Double> idealConstants(String family);

    /**
     * A known chip.
     *
     * @param name its main name, which is Mesa's where Mesa has one
     * @param family its family, which may have no definitions (gfx6)
     * @param constants the usual figures for this PCI id or chip; a cut-down card can have less. On AMD:
     *     NUM_SHADER_ENGINES, NUM_SHADER_ARRAYS, NUM_CUS, NUM_SIMDS, NUM_PRIM_PIPES, SU_CLOCKS_PRIM and
     *     SQ_MAX_COUNTERS. On Adreno: NUM_CORES.
     */
    record Chip(String name, String family, Map<String, Double> constants) {}

    /**
     * A block as the vendor's tables give it.
     *
     * @param name the name that formulas use
     * @param copies the most copies that a chip of the family has
     * @param eventCount how many selects it has
     * @param slots how many events each copy counts at once
     * @param mode as in {@link Limits}: a shader stage such as "PS", "all", or null
     * @param pool the slots it shares with other blocks, or null
     * @param driverName what the vendor's own GL driver calls it
     * @param firstId the OpenCL block id of its first copy, or -1
     */
    record BlockFacts(
            String name,
            int copies,
            int eventCount,
            int slots,
            @Nullable String mode,
            Limits.@Nullable Pool pool,
            String driverName,
            int firstId) {}
}
