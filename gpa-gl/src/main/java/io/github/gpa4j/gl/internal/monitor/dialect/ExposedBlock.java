package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.spi.Block;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block, and where its readings come from.
 *
 * @param block the block
 * @param taps for each reading of its coverage, the instance of a group that gives it
 * @param doubt what marks all of its values, or null
 */
public record ExposedBlock(
        Block block, List<Tap> taps, @Nullable Doubt doubt) {
    /**
     * Why a driver's values cannot be taken as they stand.
     *
     * @param status how far to trust them
     * @param reason the reason, as a clause
     */
    public record Doubt(Value.Status status, String reason) {}

    /**
     * One instance of a group.
     *
     * @param group the group
     * @param instance the instance, which is 0 on all but AMD's current driver
     */
    public record Tap(Group group, int instance) {}
}
