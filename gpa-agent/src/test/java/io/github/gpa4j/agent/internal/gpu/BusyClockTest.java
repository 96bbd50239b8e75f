package io.github.gpa4j.agent.internal.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.Allocations;
import org.junit.jupiter.api.Test;

class BusyClockTest {
    @Test
    void aClockThatWasNotStartedGivesNoTime() {
        try (BusyClock clock = new BusyClock()) {
            clock.start();

            assertThat(clock.stop()).isNotNegative();
            assertThat(clock.stop()).isEqualTo(BusyClock.UNKNOWN);
        }
    }

    @Test
    void readingItDoesNotAllocate() {
        try (BusyClock clock = new BusyClock()) {
            Runnable frame = () -> {
                clock.start();
                clock.stop();
            };

            assertThat(Allocations.inSteadyState(500, frame)).isZero();
        }
    }
}
