package io.github.gpa4j.spi;

import io.github.gpa4j.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of hardware unit, as this driver exposes it. Blocks are equal when their names are.
 *
 * @param name the name that definitions use, such as {@code TA}
 * @param eventCount selects run from 0 to this, exclusive
 * @param limits what fits in a pass
 * @param coverage what the readings of one event cover
 * @param wrapNanos a span this long may have wrapped the reading of an event that adds one in a cycle, which makes it
 *     suspect; 0 if none ever wraps
 * @param driverEvents what the driver says of each event, by select; empty where its names carry no meaning
 */
public record Block(
        String name, int eventCount, Limits limits, Coverage coverage, long wrapNanos, List<DriverEvent> driverEvents) {
    /** Above every chip's clock. */
    private static final long ASSUMED_KILOHERTZ = 3_000_000;

    /**
     * Returns how long a 32-bit reading lasts that grows by so much in each cycle.
     *
     * @param topKilohertz the chip's highest clock, or 0 or less if that is not known
     */
    public static long nanosToWrap(long topKilohertz, int perCycle) {
        return (1L << Integer.SIZE) * 1_000_000 / (topKilohertz > 0 ? topKilohertz : ASSUMED_KILOHERTZ) / perCycle;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Block block && name.equals(block.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /**
     * An event that the driver names itself.
     *
     * @param name the driver's name, usable as {@code BLOCK.name}
     * @param unit its unit, as far as the driver tells
     * @param derived whether the driver has worked it out already, so that it combines across spans only as its
     *     family's definitions say
     * @param listed whether to offer it among the named counters, under this bare name
     */
    public record DriverEvent(String name, Unit unit, boolean derived, boolean listed) {}
}
