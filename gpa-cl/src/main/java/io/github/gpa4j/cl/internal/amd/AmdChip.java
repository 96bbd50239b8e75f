package io.github.gpa4j.cl.internal.amd;

import io.github.gpa4j.cl.internal.calls.ClDevice;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A chip's blocks as AMD's runtime numbers them. Each block id gives one reading, summed over the engines or arrays.
 * Every id is read, and one that the chip lacks reads 0, so totals are exact whichever units are switched off.
 */
final class AmdChip {
    private static final String FAMILY_PREFIX = "compute-";
    private static final String ENGINES = "NUM_SHADER_ENGINES";
    private static final String ARRAYS = "NUM_SHADER_ARRAYS";
    private static final String UNITS = "NUM_CUS";
    private static final String SIMDS = "NUM_SIMDS";
    private static final Set<String> SIZES = Set.of(ENGINES, ARRAYS, UNITS, SIMDS, "NUM_PRIM_PIPES");

    private static final Pattern PER_ENGINE = Pattern.compile("SQG?(_.S)?|SPI|VGT|PA_SU|GRBMSE");
    private static final Set<String> PER_UNIT = Set.of("TA", "TD", "TCP");
    private static final Set<String> PER_ARRAY =
            Set.of("CB", "DB", "RMI", "SX", "PA_SC", "GL1A", "GL1C", "GL1CG", "UTCL1");

    /** Above this id GPUPerfAPI and AMD's runtime number gfx9's blocks differently, and an id too large aborts it. */
    private static final int LAST_AGREED_GFX9_ID = 91;

    /** Above every chip's clock, for when the runtime does not tell. */
    private static final long ASSUMED_MEGAHERTZ = 3_000;

    private static final int RDNA_SIMDS_PER_UNIT = 2;

    private final Catalog.Chip chip;
    private final String family;
    private final Map<String, Catalog.BlockFacts> blocks = new LinkedHashMap<>();
    private final Map<String, Hardware.Constant> constants = new HashMap<>();
    private final long wrapNanos;

    AmdChip(Catalog catalog, Catalog.Chip chip, ClDevice device) {
        this.chip = chip;
        // A user's chip may name a family with block ids of its own.
        family =
                catalog.blocks(FAMILY_PREFIX + chip.family()).isEmpty() ? chip.family() : FAMILY_PREFIX + chip.family();
        int lastId = family.equals(FAMILY_PREFIX + "gfx9") ? LAST_AGREED_GFX9_ID : Integer.MAX_VALUE;
        for (Catalog.BlockFacts block : catalog.blocks(family)) {
            if (block.firstId() >= 0 && block.firstId() <= lastId) {
                blocks.put(block.name(), block);
            }
        }
        chip.constants().forEach((name, value) -> {
            String guess =
                    SIZES.contains(name) ? name + " is this chip's usual figure, and a card can have less" : null;
            constants.put(name, new Hardware.Constant(value, guess));
        });
        countUnits(device.computeUnits());
        long megahertz = device.megahertz();
        wrapNanos = (1L << Integer.SIZE) * 1_000 / (megahertz > 0 ? megahertz : ASSUMED_MEGAHERTZ);
    }

    Hardware hardware() {
        if (blocks.isEmpty()) {
            return Hardware.none("there are no OpenCL definitions for the " + chip.family() + " family");
        }
        List<Block> exposed = blocks.values().stream()
                .map(facts -> new Block(
                        facts.name(), facts.eventCount(), limits(facts), coverage(facts), wrapNanos, List.of()))
                .toList();
        return new Hardware(family, chip.name(), exposed, constants, "");
    }

    int firstId(Block block) {
        return Objects.requireNonNull(blocks.get(block.name())).firstId();
    }

    /** On RDNA the runtime counts pairs of compute units unless it was told otherwise, which only the size betrays. */
    private void countUnits(long reported) {
        int usual = figure(UNITS);
        if (reported > 0
                && chip.constants().containsKey(UNITS)
                && chip.constants().containsKey(SIMDS)) {
            int simdsPerUnit = figure(SIMDS) / usual;
            boolean pairs = simdsPerUnit == RDNA_SIMDS_PER_UNIT && 3 * reported < 2L * usual;
            double units = pairs ? 2.0 * reported : (double) reported;
            constants.put(UNITS, new Hardware.Constant(units, null));
            constants.put(SIMDS, new Hardware.Constant(units * simdsPerUnit, null));
        }
    }

    /** The tables give the sequencer's registers, of which some chips count in fewer. */
    private Limits limits(Catalog.BlockFacts facts) {
        Limits.Pool pool = facts.pool();
        Double working = chip.constants().get("SQ_MAX_COUNTERS");
        if (pool != null && working != null) {
            pool = new Limits.Pool(pool.name(), Math.min(pool.slots(), working.intValue()));
        }
        return new Limits(facts.slots(), facts.mode(), pool);
    }

    private Coverage coverage(Catalog.BlockFacts facts) {
        String name = facts.name();
        int summed = 1;
        if (PER_UNIT.contains(name) || PER_ARRAY.contains(name)) {
            summed = figure(ARRAYS);
        } else if (PER_ENGINE.matcher(name).matches()) {
            summed = figure(ENGINES);
        } else if (name.equals("SQWGP")) {
            summed = Math.max(1, figure(UNITS) / 2);
        }
        String guess = PER_ARRAY.contains(name) && summed > 1
                ? "AMD's OpenCL runtime may read this block in only some of the shader arrays"
                : null;
        return new Coverage(facts.copies() * summed, Collections.nCopies(facts.copies(), (double) summed), guess);
    }

    private int figure(String name) {
        Hardware.Constant constant = constants.get(name);
        return constant == null ? 1 : Math.max(1, (int) constant.value());
    }
}
