package io.github.gpa4j.gl.internal.monitor;

import static io.github.gpa4j.gl.internal.monitor.MonitorsOnly.measure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Drivers that refuse, lack or garble something. */
class FaultyDriverTest {
    private final FakeMonitors gl = new FakeMonitors(
                    "AMD", "AMD Radeon RX Vega (radeonsi, vega10, ACO, DRM 3.49)", "4.6 Mesa 25.0.7")
            .numbered("CPF", 1, 32, 2)
            .numbered("GRBM", 1, 38, 2)
            .numbered("PA_SU", 1, 292, 0)
            .numbered("TA0", 1, 119, 2)
            .gpin(0, 64, 16, 1, 4);

    @Test
    void aRefusedPlanNamesTheCounterAndTheNextOneWorks() {
        gl.rule = (group, instance, counter) -> 9;
        gl.refusesGroups = groups -> groups.contains("TA0");
        gl.errors.addAll(List.of(0x500, 0x501));
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            assertThatThrownBy(() -> gpa.enable("TexUnitBusy"))
                    .isInstanceOf(GpaException.class)
                    .hasMessageContainingAll("TexUnitBusy", "TA.15", "GL_INVALID_OPERATION");
            assertThat(measure(gl, gpa, "GRBM.2").value("GRBM.2").asDouble()).isEqualTo(9);
        }
        assertThat(gl.errors).containsExactly(0x500, 0x501);
    }

    @Test
    void aBlockWithNoSlotsNamesTheCounter() {
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            assertThatThrownBy(() -> gpa.enable("PrimitivesIn"))
                    .hasMessageContainingAll("PrimitivesIn", "PA_SU", "slot");
        }
    }

    @Test
    void aResultThatNeverArrivesTimesOutNamingTheSample() {
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            CounterSet counters = gpa.enable("GRBM.2");
            gl.tampering = words -> null;
            assertThatThrownBy(() -> gpa.measure(
                            counters,
                            Duration.ofMillis(10),
                            pass -> pass.beginSample("shadows").close()))
                    .isInstanceOf(GpaException.class)
                    .hasMessageContaining("shadows");
        }
    }

    @Test
    void aGarbledResultIsMissingNeverZero() {
        List<UnaryOperator<int[]>> faults = List.of(
                words -> new int[] {0},
                words -> new int[0],
                words -> new int[1 << 20],
                words -> Arrays.copyOf(words, 3),
                words -> Arrays.copyOf(words, 8),
                words -> IntStream.range(0, 8).map(i -> words[i % 4]).toArray());
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            gpa.enable("GRBM.2");
            for (UnaryOperator<int[]> fault : faults) {
                gl.tampering = fault;
                Value value = measure(gl, gpa, "GRBM.2").value("GRBM.2");
                assertThat(value.status()).isEqualTo(Value.Status.MISSING);
                assertThat(value.reason()).contains("the driver");
            }
        }
    }

    @Test
    void aLostContextIsNotCalledOnRelease() {
        Monitors monitors = gl.openMonitors();
        Block block = monitors.hardware(PlainFormulas.SHIPPED).blocks().get(0);
        SpanSource.Plan plan = monitors.prepare(new PassRequest(List.of(new Event(block, 1))));
        SpanSource track = plan.newSource();
        track.begin(plan);
        track.beginSpan(0);
        assertThat(gl.log).as("radeonsi's flush").endsWith("flush", "begin");
        gl.log.clear();

        track.release(false);
        monitors.close(false);

        assertThat(gl.log).isEmpty();
        assertThat(gl.monitors).hasSize(1);
    }
}
