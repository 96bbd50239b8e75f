package io.github.gpa4j.report.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How often the comparison is wrong. {@code -Dgpa4j.trials=200} gives the figures in the manual. */
class ErrorRatesTest {
    private static final int TRIALS = Integer.getInteger("gpa4j.trials", 60);

    @ParameterizedTest(name = "{0} a side, runs differ by {1}")
    @CsvSource({"1, 0.02", "5, 0.03"})
    void fewUnchangedBuildsFailAndFewRegressionsPass(int runs, double runDeviation) {
        Random random = new Random(1);
        int trials = runs == 1 ? 3 * TRIALS : TRIALS;
        int falseAlarms = 0;
        int caught = 0;
        for (int trial = 0; trial < trials; trial++) {
            SimulatedGame game = new SimulatedGame(random);
            Side old = record(game, runs, 1, runDeviation);
            falseAlarms += fails(old, record(game, runs, 1, runDeviation)) ? 1 : 0;
            caught += fails(old, record(game, runs, 1.15, runDeviation)) ? 1 : 0;
        }

        String rates = runs + " a side, of " + trials + ": " + falseAlarms + " false alarms, " + caught + " caught";
        System.out.println(rates);
        assertThat(100 * falseAlarms).as(rates).isLessThanOrEqualTo(5 * trials);
        assertThat(100 * caught).as(rates).isGreaterThanOrEqualTo(95 * trials);
    }

    private static Side record(SimulatedGame game, int runs, double cost, double runDeviation) {
        return new Side(
                Stream.generate(() -> game.run(cost, runDeviation)).limit(runs).toList());
    }

    private static boolean fails(Side old, Side now) {
        return !new Comparer(0.05, List.of())
                .compare(old, now, Alignment.BY_FRAME, List.of(), List.of())
                .regressions()
                .isEmpty();
    }
}
