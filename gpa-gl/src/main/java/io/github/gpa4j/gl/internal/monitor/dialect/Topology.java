package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an AMD chip, and which of them work.
 *
 * @param engines shader engines, disabled ones included
 * @param arraysPerEngine shader arrays in each
 * @param unitMasks the working compute units of each array, engine by engine
 * @param backEnds render back ends, disabled ones included
 * @param backEndMask those that work
 * @param slices L2 slices, disabled ones included
 * @param sliceMask those that work
 * @param topKilohertz the highest engine clock, or 0 if unknown
 * @param guess why these figures may be wrong, or null if the kernel gave them
 */
record Topology(
        int engines,
        int arraysPerEngine,
        int[] unitMasks,
        int backEnds,
        long backEndMask,
        int slices,
        long sliceMask,
        long topKilohertz,
        @Nullable String guess) {
    // Byte offsets in drm_amdgpu_info_device.
    static final int PCI_ID = 0;
    private static final int ENGINES = 20;
    private static final int ARRAYS_PER_ENGINE = 24;
    private static final int TOP_KILOHERTZ = 32;
    private static final int UNIT_MASKS = 56;
    private static final int BACK_END_MASK = 120;
    private static final int BACK_ENDS = 124;
    private static final int FLAGS = 136;
    private static final int SLICES = 252;
    private static final int DISABLED_SLICES = 360;

    private static final int FLAG_APU = 1;
    private static final int MAX_ENGINES = 8;
    private static final int MAX_ARRAYS_PER_ENGINE = 2;

    /**
     * Reads the kernel's description.
     *
     * @throws GpaException if it describes no possible chip
     */
    static Topology ofKernel(ByteBuffer info) {
        int engines = info.getInt(ENGINES);
        int arrays = info.getInt(ARRAYS_PER_ENGINE);
        if (engines < 1 || engines > MAX_ENGINES || arrays < 1 || arrays > MAX_ARRAYS_PER_ENGINE) {
            throw new GpaException("the kernel describes " + engines + " shader engines of " + arrays + " arrays");
        }
        int[] unitMasks = new int[engines * arrays];
        for (int i = 0; i < unitMasks.length; i++) {
            // The table is 4 by 4; engines from the fifth on use its last two columns.
            int engine = i / arrays;
            int cell = 4 * (engine % 4) + 2 * (engine / 4) + i % arrays;
            unitMasks[i] = info.getInt(UNIT_MASKS + Integer.BYTES * cell);
        }
        if (Arrays.stream(unitMasks).allMatch(mask -> mask == 0)) {
            throw new GpaException("the kernel describes no working compute unit");
        }
        int backEnds = within(info.getInt(BACK_ENDS), Long.SIZE);
        int slices = within(info.getInt(SLICES), Long.SIZE);
        return new Topology(
                engines,
                arrays,
                unitMasks,
                backEnds,
                Integer.toUnsignedLong(info.getInt(BACK_END_MASK)),
                slices,
                lowBits(slices) & ~info.getLong(DISABLED_SLICES),
                // APUs report a clock far below their highest: 200 MHz on Raphael.
                (info.getLong(FLAGS) & FLAG_APU) == 0 ? info.getLong(TOP_KILOHERTZ) : 0,
                null);
    }

    /**
     * Makes up a chip from totals, spreading the compute units evenly over the fewest engines that hold them.
     *
     * @param unitsPerArray the most working compute units in an array, or 0 if unknown
     */
    static Topology guessed(
            int engineCount,
            int arraysPerEngine,
            int units,
            int unitsPerArray,
            int backEndCount,
            int slices,
            String why) {
        int engines = within(engineCount, MAX_ENGINES);
        int arrays = within(arraysPerEngine, MAX_ARRAYS_PER_ENGINE);
        int working = unitsPerArray > 0 ? within(ceilDiv(units, unitsPerArray * arrays), engines) : engines;
        int[] unitMasks = new int[engines * arrays];
        for (int i = 0; i < working * arrays; i++) {
            unitMasks[i] = (int) lowBits(within(ceilDiv(units - i, working * arrays), Integer.SIZE));
        }
        int backEnds = within(Math.max(backEndCount, engines * arrays), Long.SIZE);
        long backEndMask = lowBits(backEnds * working / engines);
        int sliceCount = within(slices, Long.SIZE);
        return new Topology(engines, arrays, unitMasks, backEnds, backEndMask, sliceCount, lowBits(sliceCount), 0, why);
    }

    /** Makes up a chip of which only the engines and arrays are known, all of them working. */
    static Topology ofShape(int engineCount, int arraysPerEngine, @Nullable String guess) {
        int engines = within(engineCount, MAX_ENGINES);
        int arrays = within(arraysPerEngine, MAX_ARRAYS_PER_ENGINE);
        int[] unitMasks = new int[engines * arrays];
        Arrays.fill(unitMasks, 1);
        return new Topology(engines, arrays, unitMasks, 1, 1, 1, 1, 0, guess);
    }

    int unitMask(int engine, int array) {
        return unitMasks[engine * arraysPerEngine + array];
    }

    boolean works(int engine) {
        return IntStream.range(0, arraysPerEngine).anyMatch(array -> unitMask(engine, array) != 0);
    }

    int workingEngines() {
        return (int) IntStream.range(0, engines).filter(this::works).count();
    }

    int workingArrays() {
        return (int) Arrays.stream(unitMasks).filter(mask -> mask != 0).count();
    }

    int workingUnits() {
        return Arrays.stream(unitMasks).map(Integer::bitCount).sum();
    }

    /** Returns whether some array has a disabled compute unit below a working one. */
    boolean hasGapInUnits() {
        return Arrays.stream(unitMasks).anyMatch(mask -> (mask & (mask + 1)) != 0);
    }

    int backEndsPerArray() {
        return Math.max(1, backEnds / unitMasks.length);
    }

    private static int within(int value, int most) {
        return Math.max(1, Math.min(value, most));
    }

    private static int ceilDiv(int amount, int parts) {
        return (amount + parts - 1) / parts;
    }

    private static long lowBits(int count) {
        return count >= Long.SIZE ? -1 : (1L << count) - 1;
    }
}
