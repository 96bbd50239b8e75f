package io.github.gpa4j.agent.internal.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.concurrent.CompletableFuture;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;

class TimingScheduleTest {
    private static final int SLOT = 3;
    private static final int FRAMES = 5000;
    private static final long SHORT_FRAME = 100_000;

    private final TimingSchedule schedule = new TimingSchedule();
    private final Caller caller = newCaller();

    TimingScheduleTest() {
        Probe probe = new Probe();
        probe.count(SLOT, true);
        schedule.include(probe);
    }

    private static Caller newCaller() {
        return CompletableFuture.supplyAsync(Caller::current, work -> new Thread(work).start())
                .join();
    }

    /** Plays frames whose calls take a time that is given for each frame, and returns how many were timed. */
    private int play(int frames, int calls, IntToLongFunction callNanos, long frameNanos) {
        int timed = 0;
        for (int frame = 0; frame < frames; frame++) {
            timed += schedule.timesAll() ? 1 : 0;
            for (int call = 0; call < calls; call++) {
                if (!caller.countUntimed(SLOT)) {
                    caller.count(SLOT);
                    caller.counts().nanos[SLOT] += callNanos.applyAsLong(frame);
                }
            }
            schedule.endFrame(caller, frameNanos);
        }
        return timed;
    }

    @Test
    void manyCheapCallsAreTimedInFewFramesAndStillAddUp() {
        int timed = play(FRAMES, 1000, frame -> 40, SHORT_FRAME);

        assertThat(timed - TimingSchedule.FIRST_TIMED_FRAMES).isBetween(FRAMES / 200, FRAMES / 10);
        assertThat(schedule.isEstimated(SLOT)).isTrue();
        assertThat(caller.counts().calls(SLOT)).isEqualTo(FRAMES * 1000L);
        assertThat(caller.counts().nanos(SLOT)).isEqualTo(FRAMES * 1000L * 40);
    }

    @Test
    void theEstimateFollowsAFunctionThatGetsSlower() {
        play(FRAMES, 1000, frame -> frame < FRAMES / 2 ? 40 : 80, SHORT_FRAME);

        assertThat(caller.counts().nanos(SLOT)).isCloseTo(FRAMES * 1000L * 60, withinPercentage(10));
    }

    @Test
    void oneDisturbedFrameDoesNotStandForOthers() {
        int disturbed = TimingSchedule.FIRST_TIMED_FRAMES - 1;

        play(FRAMES, 1000, frame -> frame == disturbed ? 4040 : 40, SHORT_FRAME);

        assertThat(caller.counts().nanos(SLOT)).isEqualTo(FRAMES * 1000L * 40 + 1000 * 4000);
    }

    @Test
    void anUntimedCallDoesNotPassForTheTimedOneBeforeIt() {
        do {
            play(1, 1000, frame -> 40, SHORT_FRAME);
        } while (schedule.timesAll());
        long swapNanos = 16_000_000;
        caller.stopClock(SLOT + 1, caller.startClock() - swapNanos);

        assertThat(caller.countUntimed(SLOT)).isTrue();
        assertThat(caller.lastNanos()).isEqualTo(40);
    }

    @Test
    void aShortRunIsExact() {
        assertThat(play(TimingSchedule.FIRST_TIMED_FRAMES - 1, 1000, frame -> 40, SHORT_FRAME))
                .isEqualTo(TimingSchedule.FIRST_TIMED_FRAMES - 1);
        assertThat(schedule.isEstimated(SLOT)).isFalse();
    }

    @Test
    void framesThatCanAffordTheClockAreExact() {
        assertThat(play(FRAMES, 100, frame -> 40, 1_000_000_000)).isEqualTo(FRAMES);
    }

    @Test
    void slowCallsAreExact() {
        assertThat(play(FRAMES, 100, frame -> 20_000, SHORT_FRAME)).isEqualTo(FRAMES);
    }

    @Test
    void rareCallsAreExact() {
        assertThat(play(FRAMES, 2, frame -> 40, 100)).isEqualTo(FRAMES);
    }

    @Test
    void aThreadThatNoLongerRendersHasEveryCallTimed() {
        do {
            play(1, 1000, frame -> 40, SHORT_FRAME);
        } while (schedule.timesAll());

        schedule.endFrame(newCaller(), SHORT_FRAME);

        assertThat(caller.countUntimed(SLOT)).isFalse();
    }
}
