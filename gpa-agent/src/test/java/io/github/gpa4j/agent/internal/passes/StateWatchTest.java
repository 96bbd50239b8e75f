package io.github.gpa4j.agent.internal.passes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.StateKind;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** Values are followed in some frames only, and those must stand for all. */
class StateWatchTest {
    private final StateWatch state = new StateWatch();
    private final TrackedPass pass = new TrackedPass(1, WorkKind.DRAW, Place.UNKNOWN, TrackedProgram.NONE);

    /** Plays frames of one draw, which sets one uniform to a value that is given for each frame. */
    private PassFacts play(int frames, IntPredicate followed, IntUnaryOperator value) {
        state.set(StateFunction.UNIFORM, 7, 0, 0);
        state.passOn(null);
        for (int frame = 0; frame < frames; frame++) {
            state.beginFrame(followed.test(frame), false);
            state.set(StateFunction.UNIFORM, 7, value.applyAsInt(frame), 0);
            state.passOn(pass);
            pass.frame.calls++;
            pass.endFrame(false, state.compares());
        }
        return pass.facts(false);
    }

    @Test
    void aValueThatIsSetOnceInEveryFrameIsRedundantInAll() {
        PassFacts facts = play(1000, frame -> frame % 50 < 2, frame -> 0);

        assertThat(facts.redundant().total()).isEqualTo(1000);
        assertThat(facts.changes()).isEmpty();
    }

    @Test
    void aValueFromBeforeAGapIsNotTakenForTheCurrentOne() {
        PassFacts facts = play(1000, frame -> frame % 50 < 2, frame -> 1 + frame % 7);

        assertThat(facts.redundant().total()).isZero();
        assertThat(facts.changes()).containsExactly(entry(StateKind.UNIFORM, 1000L));
    }

    @Test
    void theSetUpOfAFrameWithFewDrawsIsNotMultipliedByTheDrawsOfOthers() {
        state.set(StateFunction.UNIFORM, 7, 0, 0);
        state.passOn(null);
        for (int frame = 0; frame < 1020; frame++) {
            state.beginFrame(frame % 51 >= 49, false);
            state.set(StateFunction.UNIFORM, 7, 0, 0);
            state.passOn(pass);
            pass.frame.calls += frame % 2 == 0 ? 1 : 100;
            pass.endFrame(false, state.compares());
        }

        assertThat(pass.facts(false).redundant().total()).isEqualTo(1020);
    }

    @Test
    void aStartThatWasAllTimedDoesNotSetTheTypicalTimesOfALongRun() {
        for (int frame = 0; frame < 2000; frame++) {
            boolean timed = frame < 100 || frame % 64 == 0;
            pass.frame.calls = 1;
            pass.frame.glNanos = frame < 100 ? 900 : 40;
            pass.frame.redundantNanos = frame < 100 ? 90 : 4;
            pass.endFrame(timed, timed);
        }

        assertThat(pass.facts(true).glNanos()).isEqualTo(40);
        assertThat(pass.facts(true).redundant().nanos()).isEqualTo(4);
    }

    @Test
    void framesThatWereAllFollowedWeighNoMoreThanTheRest() {
        PassFacts facts = play(1000, frame -> frame < 100 || frame % 50 >= 48, frame -> frame < 100 ? 0 : frame);

        assertThat(facts.redundant().total()).isEqualTo(100);
        assertThat(facts.changes()).containsExactly(entry(StateKind.UNIFORM, 900L));
    }
}
