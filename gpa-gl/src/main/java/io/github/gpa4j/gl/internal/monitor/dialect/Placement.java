package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.spi.BlockLayout;
import io.github.gpa4j.spi.BlockLayout.Part;
import io.github.gpa4j.spi.BlockLayout.Scope;
import java.util.stream.IntStream;

/**
 * Where the copies of a block sit on an AMD chip.
 *
 * @param scope the part of the chip that has its own set of copies
 * @param instances how many copies each such part has room for
 * @param follows the parts whose being disabled takes a copy away
 */
record Placement(Scope scope, int instances, Part follows) {
    static Placement of(BlockLayout block, Topology chip) {
        int parts =
                switch (block.each()) {
                    case NONE -> 1;
                    // An array has room for as many compute units as its mask has bits.
                    case UNIT -> Integer.SIZE;
                    case BACKEND -> chip.backEndsPerArray();
                    case SLICE -> chip.slices();
                    case ENGINE -> chip.engines();
                };
        // A copy that several parts share stays when one of them is disabled.
        Part follows = block.count() < 1 ? Part.NONE : block.each();
        return new Placement(block.scope(), Math.max(1, (int) (parts * block.count())), follows);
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
                    case UNIT -> bit(units, instance);
                    case BACKEND -> bit(chip.backEndMask(), backEnd);
                    case NONE, SLICE, ENGINE -> 1;
                };
            }
        }
        return copies;
    }

    private static int bit(long mask, int place) {
        return (int) (mask >>> place) & 1;
    }
}
