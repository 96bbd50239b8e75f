package io.github.gpa4j.agent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.internal.link.CallCounts;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class IntervalsTest {
    private long clock;
    private final Intervals intervals = new Intervals(() -> new Totals(new CallCounts(), clock, Map.of()));

    @Test
    void theTotalLeavesOutPausesAndAllBeforeAReset() {
        clock = 1;
        intervals.resume();
        clock = 11;
        assertThat(intervals.pause().orElseThrow().totals().aliveNanos()).isEqualTo(10);
        clock = 100;
        intervals.resume();
        clock = 105;
        assertThat(intervals.total().totals().aliveNanos()).isEqualTo(15);

        assertThat(intervals.reset().orElseThrow().totals().aliveNanos()).isEqualTo(5);
        clock = 107;
        assertThat(intervals.total().totals().aliveNanos()).isEqualTo(2);
    }

    @Test
    void aResetWhilePausedStaysPaused() {
        assertThat(intervals.reset()).isEmpty();
        assertThat(intervals.watching()).isFalse();
    }

    @Test
    void anActionRunsOnTheRenderThreadOrElseOnItsOwn() {
        BetweenFrames frames = new BetweenFrames(Duration.ZERO);
        assertThat(frames.call(Thread::currentThread)).isEqualTo(Thread.currentThread());

        BetweenFrames patient = new BetweenFrames(Duration.ofMinutes(5));
        CompletableFuture<Thread> ranOn = CompletableFuture.supplyAsync(() -> patient.call(Thread::currentThread));
        while (!ranOn.isDone()) {
            patient.reached();
            Thread.yield();
        }
        assertThat(ranOn.join()).isEqualTo(Thread.currentThread());
    }
}
