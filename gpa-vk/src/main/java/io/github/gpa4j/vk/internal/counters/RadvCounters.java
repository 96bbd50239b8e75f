package io.github.gpa4j.vk.internal.counters;

import io.github.gpa4j.Unit;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * RADV's counters, known by their UUIDs since their numbers differ between chips, in blocks whose limits keep the
 * planner away from the sets that RADV reads wrongly.
 *
 * <p>{@code VRAM write size} is left out: RADV counts a 64-byte write as 96 bytes, and does not give the parts.
 */
final class RadvCounters {
    /** Mesa 22 reads one slice of the L2 cache only. The first version that we have seen read all is 25. */
    static final int FIRST_MESA_THAT_READS_ALL_SLICES = 25;

    private static final List<Known> KNOWN = List.of(
            new Known(0, "GRBM", "GPU active cycles", Unit.CYCLES),
            new Known(1, "SQG", "Waves", Unit.ITEMS),
            new Known(2, "SQ", "Instructions", Unit.ITEMS),
            new Known(3, "SQ", "VALU Instructions", Unit.ITEMS),
            new Known(4, "SQ", "SALU Instructions", Unit.ITEMS),
            new Known(5, "SQ", "VMEM Load Instructions", Unit.ITEMS),
            new Known(6, "SQ", "SMEM Load Instructions", Unit.ITEMS),
            new Known(7, "SQ", "VMEM Store Instructions", Unit.ITEMS),
            new Known(8, "SQ", "LDS Instructions", Unit.ITEMS),
            new Known(9, "SQ", "GDS Instructions", Unit.ITEMS),
            new Known(10, "SQ", "VALU Busy", Unit.PERCENTAGE),
            new Known(11, "SQ", "SALU Busy", Unit.PERCENTAGE),
            new Known(12, "VRAM", "VRAM read size", Unit.BYTES),
            // RADV says that these three are bytes.
            new Known(14, "TCP", "L0 cache hit ratio", Unit.PERCENTAGE),
            new Known(15, "GL1C", "L1 cache hit ratio", Unit.PERCENTAGE),
            new Known(16, "GL2C", "L2 cache hit ratio", Unit.PERCENTAGE));

    private final boolean gfx103;
    private final boolean oneSlice;

    /**
     * Describes a driver on a chip.
     *
     * @param gfx103 whether the chip is of that family, the only one whose sequencer RADV is known to read rightly
     * @param oneSlice whether the driver reads only one slice of the L2 cache
     */
    RadvCounters(boolean gfx103, boolean oneSlice) {
        this.gfx103 = gfx103;
        this.oneSlice = oneSlice;
    }

    List<CounterGroup> group(List<DriverCounter> listed) {
        List<CounterGroup> groups = new ArrayList<>();
        for (String block : KNOWN.stream().map(Known::block).distinct().toList()) {
            List<DriverCounter> counters = new ArrayList<>();
            List<Block.DriverEvent> events = new ArrayList<>();
            for (Known known : KNOWN) {
                for (DriverCounter counter : listed) {
                    if (known.block().equals(block) && known.uuid().equals(counter.uuid())) {
                        counters.add(counter);
                        events.add(new Block.DriverEvent(
                                known.name(), known.unit(), known.unit() == Unit.PERCENTAGE, false));
                    }
                }
            }
            if (!counters.isEmpty() && !(oneSlice && block.equals("VRAM"))) {
                groups.add(CounterGroup.of(block, counters, events, limitsOf(block, counters.size()), guessFor(block)));
            }
        }
        return groups;
    }

    private Limits limitsOf(String block, int counters) {
        return switch (block) {
            // The bytes read fill the L2 cache's four slots, and a pool that needs two passes gives wrong values.
            case "VRAM", "GL2C" -> new Limits(1, block, null);
            // From gfx11 on, RADV pairs every counter but the first with the wrong select.
            case "SQ" -> Limits.of(gfx103 ? counters : 1);
            default -> Limits.of(counters);
        };
    }

    private @Nullable String guessFor(String block) {
        if (block.equals("SQ") && !gfx103) {
            return "RADV reads one shader array of each engine, so its own figure leaves out any other";
        }
        return block.equals("GL2C") && oneSlice ? "this version of RADV reads one slice of the L2 cache" : null;
    }

    private record Known(int id, String block, String name, Unit unit) {
        /** The letters RADV, and the id in the last four bytes. */
        String uuid() {
            return String.format(Locale.ROOT, "524144560000000000000000%02x000000", id);
        }
    }
}
