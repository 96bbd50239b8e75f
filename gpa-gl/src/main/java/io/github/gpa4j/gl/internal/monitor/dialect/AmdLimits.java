package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Limits;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What AMD hardware can count at once, beyond the figure that a driver gives for each group. */
final class AmdLimits {
    private static final Pattern SEQUENCER = Pattern.compile("SQ(?:G|WGP)?(?:_([EGVPLHC]S))?");

    /** The sequencer's stage mask filters these too, so beside one stage they would count that stage alone. */
    private static final Set<String> STAGE_FILTERED = Set.of("TA", "TD", "TCP", "GL1A", "GL1C", "UTCL1");

    private static final String ALL_STAGES = "all";

    /** Above every chip's clock, for when the kernel does not tell. */
    private static final long ASSUMED_KILOHERTZ = 3_000_000;

    private final Map<String, Catalog.BlockFacts> facts = new LinkedHashMap<>();
    private final int sequencerSlots;

    AmdLimits(Catalog catalog, Optional<Catalog.Chip> chip) {
        chip.ifPresent(known -> catalog.blocks(known.family()).forEach(block -> facts.put(block.name(), block)));
        sequencerSlots = chip.map(known -> known.constants().get("SQ_MAX_COUNTERS"))
                .map(Double::intValue)
                .orElse(Integer.MAX_VALUE);
    }

    static boolean isSequencer(String block) {
        return SEQUENCER.matcher(block).matches();
    }

    /** Returns how long a 32-bit reading lasts that grows by so much in each cycle. */
    static long wrapNanos(long topKilohertz, int perCycle) {
        return (1L << Integer.SIZE) * 1_000_000 / (topKilohertz > 0 ? topKilohertz : ASSUMED_KILOHERTZ) / perCycle;
    }

    /** Returns the family's blocks by name. */
    Map<String, Catalog.BlockFacts> facts() {
        return facts;
    }

    Limits of(String block, int maxActive) {
        Catalog.BlockFacts known = facts.get(block);
        Limits.Pool pool = known == null ? null : known.pool();
        Matcher sequencer = SEQUENCER.matcher(block);
        if (sequencer.matches()) {
            // Drivers report the 16 registers even where fewer of them count.
            return new Limits(
                    Math.min(maxActive, sequencerSlots),
                    Objects.requireNonNullElse(sequencer.group(1), ALL_STAGES),
                    pool);
        }
        String mode = known == null ? null : known.mode();
        return new Limits(maxActive, STAGE_FILTERED.contains(block) ? ALL_STAGES : mode, pool);
    }
}
