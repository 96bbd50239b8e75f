package io.github.gpa4j.gl.internal.monitor;

import static io.github.gpa4j.gl.internal.monitor.MonitorsOnly.measure;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The drivers and chips that name their own counters and cannot run here, against a fake of their calls. */
class SelfNamingDriversTest {
    private static final String MESA = "4.6 (Core Profile) Mesa 25.0.7";

    @Test
    void adrenoWithoutDefinitionsListsTheDriversNames() {
        FakeMonitors gl = new FakeMonitors("freedreno", "FD530", MESA).named("SP", 12, "PERF_SP_BUSY_CYCLES");
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            assertThat(gpa.counters()).extracting(Counter::name).containsExactly("PERF_SP_BUSY_CYCLES");
        }
    }

    @ParameterizedTest
    @CsvSource({"FD630, FD_MESA_DEBUG=perfcntrs", "Adreno 7c+ Gen 3, FD_MESA_DEBUG=perfcntrs", "FD430, for this chip"})
    void freedrenoWithoutTheExtensionSaysWhy(String renderer, String reason) {
        try (GpaContext gpa = MonitorsOnly.open(new FakeMonitors("freedreno", renderer, MESA))) {
            assertThat(gpa.whyUnsupported("ShaderBusy").orElseThrow()).contains(reason);
        }
    }

    @Test
    void v3dFillsItsSlotsAndNeverFlushesInsideARun() {
        String[] names = IntStream.range(0, 40)
                .mapToObj(i -> i == 0 ? "cycle-count" : "QPU-total-" + i)
                .toArray(String[]::new);
        FakeMonitors gl = new FakeMonitors("Broadcom", "V3D 4.2", MESA).named("V3D counters", 32, names);
        gl.rule = (group, instance, counter) -> 100 + counter;
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            CounterSet counters = gpa.enable("*");
            gl.log.clear();
            SampleResult work = OnGl.measure(gpa, counters, () -> gl.work(2));
            // Each pass ends with a flush, and so does the session.
            assertThat(gl.log).containsExactly("begin", "end", "flush", "begin", "end", "flush", "flush");
            assertThat(work.value("cycle-count").asDouble()).isEqualTo(200);
            assertThat(work.value("qpu-total-39").asDouble()).isEqualTo(278);
            assertThat(work.value("cycle-count").status()).isEqualTo(Value.Status.MEASURED);
            assertThat(gpa.counter("cycle-count").unit()).isEqualTo(Unit.CYCLES);
        }
    }

    @Test
    void anUnknownDriversTypesAreEachRead() {
        FakeMonitors gl = unknownDriver();
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            SampleResult work = measure(gl, gpa, "*");
            assertThat(work.value("EU Active").asDouble()).isEqualTo(37.5);
            assertThat(work.value("EU AVG IPC Rate").asDouble()).isEqualTo(1.25);
            assertThat(work.value("Early Depth Failures").asDouble()).isEqualTo(4294967295.0);
            assertThat(gpa.counter("EU Active").unit()).isEqualTo(Unit.PERCENTAGE);
            assertThat(gpa.counter("EU AVG IPC Rate").unit()).isEqualTo(Unit.RATIO);
        }
    }

    @Test
    void aDerivedValueIsNotAddedAcrossSpans() {
        FakeMonitors gl = unknownDriver();
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            Results results = gpa.measure(gpa.enable("EU Active", "N vertices submitted"), pass -> {
                try (Sample outer = pass.beginSample("outer")) {
                    gl.work(1);
                    try (Sample inner = pass.beginSample("inner")) {
                        gl.work(2);
                    }
                }
            });
            assertThat(results.sample("outer/inner").value("EU Active").status())
                    .isEqualTo(Value.Status.MEASURED);
            assertThat(results.sample("outer").value("EU Active").status()).isNotEqualTo(Value.Status.MEASURED);
            assertThat(results.sample("outer").value("EU Active").reason()).containsIgnoringCase("driver");
            assertThat(results.sample("outer").value("N vertices submitted").asDouble())
                    .isEqualTo(3 * 8);
        }
    }

    @Test
    void driversWithoutAClockCallSaySo() {
        try (GpaContext gpa =
                GpaContext.builder(unknownDriver().backend()).stableClocks(true).open()) {
            assertThat(gpa.clocks().reason()).contains("no call to hold the clocks");
        }
    }

    private static FakeMonitors unknownDriver() {
        FakeMonitors gl = new FakeMonitors("Example", "Unknown GPU", MESA)
                .named("Render", 3, "GPU Core Clocks", "EU Active:PERCENTAGE", "Early Depth Failures:UINT32")
                .named("Compute", 2, "GPU Core Clocks", "EU AVG IPC Rate:FLOAT")
                .named("Statistics", 1, "N vertices submitted");
        gl.rule = (group, instance, counter) ->
                counter == 0 ? 8 : counter == 2 ? 0xFFFFFFFFL : group.startsWith("Render") ? 37.5 : 1.25;
        return gl;
    }
}
