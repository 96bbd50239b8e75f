package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.Value;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.BlockLayout;
import io.github.gpa4j.spi.ChipLayout;
import io.github.gpa4j.spi.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out how much of the chip each of radeonsi's groups covers. The driver reads every engine once and adds the
 * reads up. It never addresses a shader array, so of the blocks in arrays it sees one array for each engine.
 */
final class RadeonsiBlocks {
    private static final Pattern MESA_VERSION = Pattern.compile("Mesa (\\d{1,3})\\.(\\d{1,2})");

    /** The driver lists these but reads nothing for them. */
    private static final Set<String> ALWAYS_ZERO = Set.of("MC", "SRBM");

    /** Nothing tells how many copies these have. */
    private static final Set<String> UNCOUNTED = Set.of("RMI", "GL2A", "GCEA");

    private final Map<String, List<NumberedGroup>> blocks;
    private final Topology chip;
    private final ChipLayout layout;
    private final AmdBlocks table;

    /** Whether RADEON_PC_SEPARATE_SE is in force, so that the first number in a name is an engine's. */
    private final boolean groupPerEngine;

    /** Whether GL1C and GL2C are summed over their instances, as from Mesa 23.3. */
    private final boolean sumsCaches;

    /** Whether the driver has the tables that Mesa 26.1 has, which brought GCEA. */
    private final boolean revisedTables;

    RadeonsiBlocks(Map<String, List<NumberedGroup>> blocks, Topology chip, String glVersion, AmdBlocks table) {

        this.blocks = blocks;
        this.chip = chip;
        layout = table.layout();
        this.table = table;
        groupPerEngine = blocks.getOrDefault("SPI", List.of()).stream().anyMatch(g -> g.first() != NumberedGroup.NONE);
        revisedTables = blocks.containsKey("GCEA");
        Matcher version = MESA_VERSION.matcher(glVersion);
        sumsCaches = !version.find()
                || 100 * Integer.parseInt(version.group(1)) + Integer.parseInt(version.group(2)) >= 2303;
    }

    List<ExposedBlock> expose() {
        List<ExposedBlock> exposed = new ArrayList<>();
        blocks.forEach((name, groups) -> {
            if (!ALWAYS_ZERO.contains(name)) {
                expose(name, groups).ifPresent(exposed::add);
            }
        });
        return exposed;
    }

    private Optional<ExposedBlock> expose(String name, List<NumberedGroup> groups) {
        Placement placement = Placement.of(layout.block(name), chip);
        List<ExposedBlock.Tap> taps = new ArrayList<>();
        List<Double> weights = new ArrayList<>();
        for (NumberedGroup group : groups) {
            // Some groups address copies that are disabled or do not exist, and what those return is unknown.
            double weight = weight(name, placement, group);
            if (weight > 0) {
                taps.add(new ExposedBlock.Tap(group.group(), 0));
                weights.add(weight);
            }
        }
        if (taps.isEmpty()) {
            return Optional.empty();
        }
        // GRBMSE's slots are different engines, so only an event in the first slot has a known meaning.
        int slots = Math.min(NumberedGroup.maxActive(groups), name.equals("GRBMSE") ? 1 : Integer.MAX_VALUE);
        String suspicion = name.equals("GE") && layout.architecture().equals("rdna2") && !revisedTables
                ? "before 26.1, Mesa reads GE on gfx10.3 at the registers of gfx10.1"
                : null;
        Block block = new Block(
                name,
                NumberedGroup.eventCount(groups),
                table.limits(name, slots),
                new Coverage(placement.copies(chip), weights, suspicion == null ? guess(name, placement) : suspicion),
                Block.nanosToWrap(chip.topKilohertz(), countsPerCycle(name)),
                List.of());
        ExposedBlock.Doubt doubt = suspicion == null ? null : new ExposedBlock.Doubt(Value.Status.SUSPECT, suspicion);
        return Optional.of(new ExposedBlock(block, taps, doubt));
    }

    /** Returns how many working copies one value of a group is the sum of. */
    private double weight(String name, Placement placement, NumberedGroup group) {
        if (name.equals("PA_PH")) {
            // One block, which the driver reads and adds once for each engine.
            return groupPerEngine ? 1 : chip.engines();
        } else if (name.equals("GRBMSE")) {
            return placement.chanceOfCopy(chip, 0, 0);
        }
        boolean namesEngine = groupPerEngine && placement.scope() != BlockLayout.Scope.CHIP;
        if (namesEngine && group.second() == NumberedGroup.NONE && sumsInstances(name)) {
            // The driver divides such a group's number by the instances to find its engine, so groups repeat.
            boolean repeat = group.first() % placement.instances() != 0;
            int engine = group.first() / placement.instances();
            return repeat
                    ? 0
                    : copiesRead(placement, new int[] {engine}, oneOrAll(NumberedGroup.NONE, placement.instances()));
        }
        int[] engines = oneOrAll(namesEngine ? group.first() : NumberedGroup.NONE, placement.engines(chip));
        int[] instances =
                oneOrAll(namesEngine ? group.second() : group.first(), sumsInstances(name) ? placement.instances() : 1);
        return copiesRead(placement, engines, instances);
    }

    private double copiesRead(Placement placement, int[] engines, int[] instances) {
        double weight = 0;
        for (int engine : engines) {
            for (int instance : instances) {
                weight += placement.chanceOfCopy(chip, engine, instance);
            }
        }
        return weight;
    }

    private boolean sumsInstances(String name) {
        return switch (name) {
            case "IA" -> true;
            case "GL1C", "GL2C" -> sumsCaches;
            case "PA_SC", "CHC", "GL2A" -> revisedTables;
            default -> false;
        };
    }

    private @Nullable String guess(String name, Placement placement) {
        boolean sized = placement.scope() != BlockLayout.Scope.CHIP
                || Set.of("GL2C", "IA", "PA_PH").contains(name);
        if (UNCOUNTED.contains(name)) {
            return "nothing tells how many " + name + " blocks the chip has";
        } else if (sized && chip.guess() != null) {
            return chip.guess();
        } else if (placement.follows() == BlockLayout.Part.UNIT && chip.hasGapInUnits()) {
            return "a disabled compute unit lies among those that the driver reads";
        }
        return null;
    }

    /** Each read is cut to 32 bits. A sequencer's read holds the work of all SIMDs of its engine. */
    private int countsPerCycle(String name) {
        int simds = chip.workingUnits() * layout.simdsPerUnit();
        return layout.block(name).sequencer() ? Math.max(1, simds / chip.workingEngines()) : 1;
    }

    private static int[] oneOrAll(int number, int count) {
        return number == NumberedGroup.NONE ? IntStream.range(0, count).toArray() : new int[] {number};
    }
}
