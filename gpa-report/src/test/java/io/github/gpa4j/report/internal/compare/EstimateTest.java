package io.github.gpa4j.report.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.internal.shared.statistics.Distribution;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EstimateTest {
    private static final int FRAMES = 3000;
    private static final int TRIALS = 300;

    private final Random random = new Random(1);

    /** Frame times of deviation 1, each of which keeps a share of the last one's departure from the level. */
    private Estimate run(double level, double memory) {
        double departure = random.nextGaussian();
        Distribution values = new Distribution();
        for (int i = 0; i < FRAMES; i++) {
            departure = memory * departure + Math.sqrt(1 - memory * memory) * random.nextGaussian();
            values.add(level + departure);
        }
        return Estimate.of(values.batchMeans());
    }

    private double shareFlagged(double rise, double memory) {
        int flagged = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Estimate before = run(16, memory);
            Estimate after = run(16 + rise, memory);
            flagged += after.level() - before.level() > before.noiseAgainst(after) ? 1 : 0;
        }
        return (double) flagged / TRIALS;
    }

    /** Taking frames as independent would flag 43% of the pairs at 0.99: its error is 14 times too small. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.9, 0.99})
    void twoRunsOfOneProgramAreRarelyToldApart(double memory) {
        assertThat(shareFlagged(0, memory)).isLessThan(0.02);
    }

    @Test
    void aRealRiseIsFound() {
        assertThat(shareFlagged(0.8, 0.9)).isGreaterThan(0.95);
    }
}
