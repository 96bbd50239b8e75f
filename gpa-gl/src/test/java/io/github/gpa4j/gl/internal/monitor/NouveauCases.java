package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Session;
import io.github.gpa4j.Unit;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** nouveau on a Kepler shim, which takes commands and never answers. */
class NouveauCases extends OnGl {
    @Test
    void offersTheDriversOwnNames() {
        try (GpaContext gpa = open()) {
            assertThat(gpa.rawCounters()).hasSize(45 + 10);
            assertThat(gpa.supports("metric-warp_execution_efficiency"))
                    .as("it crashes this chip's driver")
                    .isFalse();
            assertThat(gpa.counter("INST_EXECUTED").unit()).isEqualTo(Unit.ITEMS);
            assertThat(gpa.counter("active_cycles").unit()).isEqualTo(Unit.CYCLES);
            assertThat(gpa.counter("metric-achieved_occupancy").unit()).isEqualTo(Unit.PERCENTAGE);
        }
    }

    @Test
    void theDriverAcceptsEveryPassOfThePlan() {
        try (GpaContext gpa = open()) {
            CounterSet counters = gpa.enable("*");
            assertThat(counters.passCount()).isGreaterThan(1);
            try (Session session = gpa.beginSession(counters)) {
                for (int i = 0; i < counters.passCount(); i++) {
                    try (Pass pass = session.beginPass();
                            Sample sample = pass.beginSample("work")) {
                        draw(1);
                    }
                }
                session.end();
                assertThatThrownBy(() -> session.await(Duration.ofMillis(20)))
                        .isInstanceOf(GpaException.class)
                        .hasMessageContaining("work");
            }
        }
        assertThat(GL33C.glGetError()).isZero();
    }
}
