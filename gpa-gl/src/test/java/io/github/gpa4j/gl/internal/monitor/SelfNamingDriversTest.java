package io.github.gpa4j.gl.internal.monitor;

import static io.github.gpa4j.gl.internal.monitor.MonitorsOnly.measure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** freedreno, v3d and iris, against a fake of their calls. */
class SelfNamingDriversTest {
    private static final String MESA = "4.6 (Core Profile) Mesa 25.0.7";

    @Test
    void adreno6xxGivesEveryCounterFromTheDriversTables() throws IOException {
        Map<String, List<String[]>> groups = Files.readAllLines(Project.shared("drivers/adreno-a6xx.tsv")).stream()
                .filter(line -> Character.isDigit(line.charAt(0)))
                .map(line -> line.split("\t"))
                .collect(Collectors.groupingBy(row -> row[1]));
        FakeMonitors gl = new FakeMonitors("freedreno", "FD630", MESA);
        groups.forEach((group, rows) -> gl.named(
                group,
                Integer.parseInt(rows.get(0)[2]),
                rows.stream().map(row -> row[4]).toArray(String[]::new)));
        gl.rule = (group, instance, counter) -> 1000 * group.charAt(0) + counter;
        PlainFormulas formulas = new PlainFormulas("a6xx", "fd630", Map.of("NUM_CORES", 2), (block, select) ->
                new double[] {gl.rule.perUnit(block, 0, select)});

        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            SampleResult work = measure(gl, gpa, "*");
            assertThat(gpa.counters())
                    .hasSizeGreaterThan(20)
                    .noneMatch(c -> c.name().startsWith("PERF_"));
            gpa.counters().forEach(counter -> formulas.check(counter.name(), work.value(counter.name()), Double.NaN));
        }
    }

    @Test
    void adreno7xxKeepsTheBinningPipeApartAndGoesByTheDriversNames() {
        FakeMonitors gl = new FakeMonitors("freedreno", "Adreno X1-85", MESA)
                .named("RBBM", 4, "PERF_RBBM_STATUS_MASKED")
                .named("SP", 24, "PERF_SP_BUSY_CYCLES", "PERF_SP_STALL_CYCLES_TP")
                .named("BV_SP", 12, "PERF_SP_STALL_CYCLES_TP", "PERF_SP_BUSY_CYCLES");
        gl.rule = (group, instance, counter) ->
                Map.of("RBBM0", 1000, "SP1", 2400, "BV_SP0", 600).getOrDefault(group + counter, 7);
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            SampleResult work = measure(gl, gpa, "TextureFetchStall", "BV_SP.PERF_SP_STALL_CYCLES_TP");
            assertThat(work.value("BV_SP.PERF_SP_STALL_CYCLES_TP").asDouble()).isEqualTo(600);
            assertThat(work.value("BV_SP.PERF_SP_STALL_CYCLES_TP").reason()).contains("renders in tiles");
            assertThat(work.value("TextureFetchStall").asDouble())
                    .as("3,000 stalls in 1,000 cycles of 12 half cores")
                    .isCloseTo(25, within(1e-9));
        }
    }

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
    void irisKeepsToOneSetInAPassAndReadsEachType() {
        FakeMonitors gl = iris();
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            assertThat(gpa.enable("*").passCount()).isEqualTo(3);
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
        FakeMonitors gl = iris();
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
                GpaContext.builder(iris().backend()).stableClocks(true).open()) {
            assertThat(gpa.clocks().reason()).contains("no call to hold the clocks");
        }
    }

    private static FakeMonitors iris() {
        FakeMonitors gl = new FakeMonitors("Intel", "Mesa Intel(R) UHD Graphics 620 (KBL GT2)", MESA)
                .named(
                        "Render Metrics Basic set",
                        3,
                        "GPU Core Clocks",
                        "EU Active:PERCENTAGE",
                        "Early Depth Failures:UINT32")
                .named("Compute Metrics Basic set", 2, "GPU Core Clocks", "EU AVG IPC Rate:FLOAT")
                .named("Pipeline Statistics Registers", 1, "N vertices submitted");
        gl.refusesGroups = groups -> groups.size() > 1;
        gl.rule = (group, instance, counter) ->
                counter == 0 ? 8 : counter == 2 ? 0xFFFFFFFFL : group.startsWith("Render") ? 37.5 : 1.25;
        return gl;
    }
}
