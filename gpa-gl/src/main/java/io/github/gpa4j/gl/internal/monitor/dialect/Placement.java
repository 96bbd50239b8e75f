package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.spi.Catalog;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Where the copies of a block sit on an AMD chip.
 *
 * @param scope the part of the chip that has its own set of copies
 * @param instances how many copies each such part has room for
 * @param follows the parts whose being disabled takes a copy away
 */
record Placement(Scope scope, int instances, Part follows) {
    enum Scope {
        CHIP,
        ENGINE,
        ARRAY
    }

    enum Part {
        NONE,
        COMPUTE_UNIT,
        BACK_END,
        SLICE
    }

    /** The generations that differ in where their blocks sit. */
    enum Generation {
        GCN,
        RDNA1,
        RDNA2;

        /** Tells the generation by the L2 cache's name and by the family. */
        static Generation of(Collection<String> blocks, Optional<Catalog.Chip> chip) {
            if (!blocks.contains("GL2C")) {
                return GCN;
            }
            return chip.filter(known -> known.family().equals("gfx10")).isPresent() ? RDNA1 : RDNA2;
        }
    }

    /** The blocks whose groups may carry the number of an engine or an instance. */
    static final Set<String> BLOCKS = Set.of(
            "CB", "CHC", "DB", "GL1A", "GL1C", "GL2A", "GL2C", "GRBMSE", "IA", "PA_PH", "PA_SC", "PA_SU", "RMI", "SPI",
            "SQ", "SQ_CS", "SQ_ES", "SQ_GS", "SQ_HS", "SQ_LS", "SQ_PS", "SQ_VS", "SX", "TA", "TCA", "TCC", "TCP", "TD",
            "UTCL1", "VGT");

    static Placement of(String block, Generation generation, Topology chip) {
        int backEnds = chip.backEndsPerArray();
        return switch (AmdLimits.isSequencer(block) ? "SQ" : block) {
            case "SQ", "SPI", "VGT", "GRBMSE", "GE_SE" -> fixed(Scope.ENGINE, 1);
            case "PA_SU" -> fixed(generation == Generation.RDNA1 ? Scope.ARRAY : Scope.ENGINE, 1);
            case "PA_SC" -> generation == Generation.GCN ? fixed(Scope.ENGINE, 1) : fixed(Scope.ARRAY, 2);
            case "SX", "GL1A", "UTCL1" -> fixed(Scope.ARRAY, 1);
            case "GL1C" -> fixed(Scope.ARRAY, 4);
            case "TA", "TD", "TCP" -> new Placement(Scope.ARRAY, Integer.SIZE, Part.COMPUTE_UNIT);
            case "CB", "DB" -> new Placement(Scope.ARRAY, backEnds, Part.BACK_END);
            case "RMI" -> new Placement(Scope.ARRAY, 2 * backEnds, Part.BACK_END);
            case "TCC", "GL2C", "GCEA" -> new Placement(Scope.CHIP, chip.slices(), Part.SLICE);
            case "GL2A" -> fixed(Scope.CHIP, Math.max(1, chip.slices() / 4));
            case "IA" -> fixed(Scope.CHIP, Math.max(1, chip.engines() / 2));
            case "TCA" -> fixed(Scope.CHIP, 2);
            case "CHC" -> fixed(Scope.CHIP, 4);
            default -> fixed(Scope.CHIP, 1);
        };
    }

    private static Placement fixed(Scope scope, int instances) {
        return new Placement(scope, instances, Part.NONE);
    }

    /** Returns how many working parts have a set of copies. */
    int sets(Topology chip) {
        return switch (scope) {
            case CHIP -> 1;
            case ENGINE -> chip.workingEngines();
            case ARRAY -> chip.workingArrays();
        };
    }

    /** Returns how many working copies the chip has. */
    int copies(Topology chip) {
        int copies = 0;
        for (int engine = 0; engine < engines(chip); engine++) {
            for (int instance = 0; instance < instances; instance++) {
                copies += copiesAt(chip, engine, instance);
            }
        }
        return copies;
    }

    /** Returns how many engines a driver has to address to reach all copies. */
    int engines(Topology chip) {
        return scope == Scope.CHIP ? 1 : chip.engines();
    }

    /** Returns the chance that a read of one instance in one engine, with no array addressed, finds a working copy. */
    double chanceOfCopy(Topology chip, int engine, int instance) {
        int copies = engine < engines(chip) && instance < instances ? copiesAt(chip, engine, instance) : 0;
        if (copies == 0 || scope != Scope.ARRAY) {
            return copies;
        }
        long arrays = IntStream.range(0, chip.arraysPerEngine())
                .filter(array -> chip.unitMask(engine, array) != 0)
                .count();
        return (double) copies / arrays;
    }

    private int copiesAt(Topology chip, int engine, int instance) {
        if (scope == Scope.CHIP) {
            return follows == Part.SLICE ? bit(chip.sliceMask(), instance) : 1;
        } else if (scope == Scope.ENGINE) {
            return chip.works(engine) ? 1 : 0;
        }
        int copies = 0;
        for (int array = 0; array < chip.arraysPerEngine(); array++) {
            int units = chip.unitMask(engine, array);
            int backEnds = chip.backEndsPerArray();
            int backEnd = (engine * chip.arraysPerEngine() + array) * backEnds + instance * backEnds / instances;
            if (units != 0) {
                copies += switch (follows) {
                    case COMPUTE_UNIT -> bit(units, instance);
                    case BACK_END -> bit(chip.backEndMask(), backEnd);
                    case NONE, SLICE -> 1;
                };
            }
        }
        return copies;
    }

    private static int bit(long mask, int place) {
        return (int) (mask >>> place) & 1;
    }
}
