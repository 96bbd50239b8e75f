package io.github.gpa4j.spi;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a block's readings cover its copies. A reading is spread evenly over the copies it covers, and copies that no
 * reading covers take the mean of the rest. Weights that add up to more than the copies mean that the driver read a
 * copy more than once; the total is then scaled down, and is still exact.
 *
 * @param copies how many working copies the chip has
 * @param weights for each reading, how many working copies it is the sum of
 * @param guess why these figures may be wrong, which makes every value from the block an estimate; or null
 */
public record Coverage(
        int copies, List<Double> weights, @Nullable String guess) {
    /** Checks that there is something to read. */
    public Coverage {
        weights = List.copyOf(weights);
        if (copies < 1 || weights.isEmpty() || !weights.stream().allMatch(w -> w > 0 && Double.isFinite(w))) {
            throw new IllegalArgumentException("A block needs a copy and readings of positive weight.");
        }
    }

    /** Returns one reading for each copy. */
    public static Coverage perCopy(int copies) {
        return new Coverage(copies, Collections.nCopies(copies, 1.0), null);
    }

    /** Returns how many readings an event gives. */
    public int readingCount() {
        return weights.size();
    }

    /** Returns how many copies the readings cover together. */
    public double covered() {
        double covered = 0;
        for (double weight : weights) {
            covered += weight;
        }
        return covered;
    }
}
