package io.github.gpa4j.agent.internal.experiments;

import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.CONSTANT_SHADER;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.NO_BLENDING;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.TINY_SCISSOR;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.TINY_TEXTURES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.agent.internal.experiments.PassTrial.Turn;
import io.github.gpa4j.agent.internal.experiments.Variant.Counts;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class PassTrialTest {
    private static final Counts UNCHANGED = new Counts(10_000, 300);
    private static final Map<OverrideKind, Counts> SOUND = Map.of(TINY_SCISSOR, new Counts(1, 300));

    private final PassTrial trial = new PassTrial("water", new Random(1));
    private int frames;

    @Test
    void driftCancelsAndEachSavingHasItsInterval() {
        PassExperiments results = play(SOUND, frame -> true, turn -> {
            double saving = turn.variant().kind() == CONSTANT_SHADER ? 101 + 11 * turn.round() % 24 : 0;
            time(turn, 1000 + 500 * turn.round() - saving, Status.MEASURED);
        });

        // Of 24 values, the 7th and the 18th enclose the median 95 times in 100.
        assertThat(results.saving(CONSTANT_SHADER)).contains(new Estimate(112.5, 107, 118));
        assertThat(results.saving(NO_BLENDING)).contains(new Estimate(0, 0, 0));
        assertThat(results.unchangedNanos()).isEqualTo(1000 + 500 * 11.5);
        assertThat(frames).isEqualTo(5 * 25);
    }

    @Test
    void anOverrideThatFailsItsCheckGetsAReasonAndNoMoreFrames() {
        Map<OverrideKind, Counts> counts = Map.of(
                TINY_SCISSOR, UNCHANGED, CONSTANT_SHADER, new Counts(0, 300), TINY_TEXTURES, new Counts(10_000, 3));

        PassExperiments results = play(counts, frame -> true, turn -> time(turn, 1000, Status.ESTIMATED));

        assertThat(results.savings())
                .extracting(Saving::refusal)
                .containsExactly(
                        "it did not take effect: the pass went on drawing pixels",
                        "it also took away most of the pass's pixels",
                        "the pass had another number of vertices while it was checked; hold the scene still",
                        "");
        assertThat(results.estimated()).isTrue();
        assertThat(frames).isEqualTo(5 + 2 * 24);
    }

    @Test
    void suspectTimesGiveNoSaving() {
        PassExperiments results = play(SOUND, frame -> true, turn -> time(turn, 1000, Status.SUSPECT));

        assertThat(results.savings())
                .extracting(Saving::refusal)
                .containsOnly("too few rounds were timed: the timer was disturbed");
    }

    @Test
    void aTurnComesAgainUntilThePassIsDrawn() {
        PassExperiments results = play(SOUND, frame -> frame % 2 == 0, turn -> time(turn, 1000, Status.MEASURED));

        // 110 turns: the checks, and 21 rounds.
        assertThat(results.savings()).extracting(Saving::rounds).containsOnly(21);
    }

    @Test
    void aPassThatIsGoneCostsABoundedNumberOfFrames() {
        PassExperiments results = play(SOUND, frame -> false, turn -> {});

        assertThat(results.refusal()).startsWith("it was not drawn again");
        assertThat(ExperimentRun.WARM_UP_FRAMES + Survey.FRAMES + Survey.MAX_CHOSEN * frames)
                .isLessThan(1200);
    }

    private static void time(Turn turn, double nanos, Status status) {
        turn.variant().timed(turn.round(), nanos, status, "the timer was disturbed");
    }

    private PassExperiments play(Map<OverrideKind, Counts> counts, IntPredicate hasPass, Consumer<Turn> timer) {
        while (!trial.finished()) {
            Turn turn = trial.nextFrame().orElseThrow();
            if (hasPass.test(frames++)) {
                trial.drawn(turn);
                OverrideKind kind = turn.variant().kind();
                if (turn.checks()) {
                    turn.variant().counted(kind == null ? UNCHANGED : counts.getOrDefault(kind, UNCHANGED));
                } else {
                    timer.accept(turn);
                }
                trial.read();
            }
        }
        return trial.results();
    }
}
