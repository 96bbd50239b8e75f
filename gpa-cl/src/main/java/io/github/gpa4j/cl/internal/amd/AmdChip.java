package io.github.gpa4j.cl.internal.amd;

import io.github.gpa4j.cl.internal.calls.ClDevice;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.BlockLayout;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.ChipLayout;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A chip's blocks as AMD's runtime numbers them. Each block id gives one reading, summed over the engines or arrays.
 * Every id is read, and a copy that the chip lacks reads 0, so totals are exact whichever units are switched off.
 */
final class AmdChip {
    private static final String FAMILY_PREFIX = "compute-";
    private static final String ENGINES = "NUM_SHADER_ENGINES";
    private static final String ARRAYS = "NUM_SHADER_ARRAYS";
    private static final String UNITS = "NUM_CUS";
    private static final String SIMDS = "NUM_SIMDS";

    /** Above this id GPUPerfAPI and AMD's runtime number gfx9's blocks differently, and an id too large aborts it. */
    private static final int LAST_AGREED_GFX9_ID = 91;

    private final Catalog.Chip chip;
    private final String family;
    private final Map<String, Catalog.BlockFacts> blocks = new LinkedHashMap<>();
    private final Map<String, Hardware.Constant> constants;
    private final ChipLayout layout;
    private final long kilohertz;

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
        layout = catalog.layout(family, blocks.keySet());
        constants = layout.usualFigures(chip.constants());
        countUnits(device.computeUnits());
        kilohertz = device.megahertz() * 1_000;
    }

    Hardware hardware() {
        if (blocks.isEmpty()) {
            return Hardware.none("there are no OpenCL definitions for the " + chip.family() + " family");
        }
        List<Block> exposed = blocks.values().stream()
                .map(facts -> new Block(
                        facts.name(), facts.eventCount(), limits(facts), coverage(facts), wrapNanos(facts), List.of()))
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
            boolean pairs = !layout.architecture().equals("gcn") && 3 * reported < 2L * usual;
            double units = pairs ? 2.0 * reported : (double) reported;
            constants.put(UNITS, new Hardware.Constant(units, null));
            constants.put(SIMDS, new Hardware.Constant(units * simdsPerUnit, null));
        }
    }

    private Limits limits(Catalog.BlockFacts facts) {
        return layout.limits(facts.name(), new Limits(facts.slots(), facts.mode(), facts.pool()), chip.constants());
    }

    /**
     * The runtime reads an engine's sequencer with 64 bits. One that compute units share has 32, and they hold the work
     * of all its SIMDs.
     */
    private long wrapNanos(Catalog.BlockFacts facts) {
        BlockLayout block = layout.block(facts.name());
        boolean narrowSequencer = block.sequencer() && block.each() == BlockLayout.Part.UNIT;
        int perCycle = narrowSequencer ? figure(SIMDS) / coverage(facts).copies() : 1;
        return Block.nanosToWrap(kilohertz, Math.max(1, perCycle));
    }

    private Coverage coverage(Catalog.BlockFacts facts) {
        BlockLayout block = layout.block(facts.name());
        boolean inUnits = block.each() == BlockLayout.Part.UNIT;
        if (inUnits && block.count() < 1) {
            return sharedByUnits(block);
        }
        int summed =
                switch (block.scope()) {
                    case CHIP -> 1;
                    case ENGINE -> figure(ENGINES);
                    case ARRAY -> figure(ARRAYS);
                };
        String guess = block.scope() == BlockLayout.Scope.ARRAY && !inUnits && summed > 1
                ? "AMD's OpenCL runtime may read this block in only some of the shader arrays"
                : null;
        return new Coverage(facts.copies() * summed, Collections.nCopies(facts.copies(), (double) summed), guess);
    }

    /**
     * A block that compute units share has one id. The runtime steps through its copies as if each unit had one, and so
     * reads one copy for each array's worth of units: 6 of 48 on Navi 31.
     */
    private Coverage sharedByUnits(BlockLayout block) {
        int copies = Math.max(1, (int) (figure(UNITS) * block.count()));
        double step = Math.ceil((double) figure(UNITS) / figure(ARRAYS));
        return new Coverage(
                copies,
                List.of(Math.ceil(copies / step)),
                "AMD's OpenCL runtime reads this block in only a few of the compute units");
    }

    private int figure(String name) {
        Hardware.Constant constant = constants.get(name);
        return constant == null ? 1 : Math.max(1, (int) constant.value());
    }
}
