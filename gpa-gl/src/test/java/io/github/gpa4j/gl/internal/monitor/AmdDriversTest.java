package io.github.gpa4j.gl.internal.monitor;

import static io.github.gpa4j.gl.internal.monitor.MonitorsOnly.measure;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** AMD's own drivers, against a fake of their calls. */
class AmdDriversTest {
    private static final String ATI = "ATI Technologies Inc.";
    private static final String CURRENT = "4.6.0 Compatibility Profile Context 23.10.2.231013";
    private static final String LEGACY = "4.6.14761 Compatibility Profile Context 21.5.2 27.20.21003.8013";
    private static final String CATALYST = "3.3.11672 Compatibility Profile Context";

    @ParameterizedTest
    @CsvSource({
        "gfx8,   0x7300, 4, 1, 64, 256, 4",
        "gfx9,   0x687F, 4, 1, 64, 256, 4",
        "gfx10,  0x731F, 2, 2, 40, 80,  4",
        "gfx103, 0x73BF, 4, 2, 80, 160, 4",
        "gfx11,  0x744C, 6, 2, 96, 192, 12",
        "gfx12,  0x7550, 4, 2, 64, 128, 4"
    })
    void currentDriverReadsEveryCopyOfEveryCounter(
            String family, int pciId, int engines, int arrays, int units, int simds, int pipes) {
        FakeMonitors gl = new FakeMonitors(ATI, "AMD Radeon Graphics", CURRENT);
        gl.instanceWord = true;
        Map<String, Catalog.BlockFacts> blocks = new HashMap<>();
        for (Catalog.BlockFacts block : PlainFormulas.SHIPPED.blocks(family)) {
            blocks.put(block.name(), block);
            gl.numbered(block.driverName(), block.copies(), block.eventCount(), block.slots());
        }
        gl.numbered("DF_MALL", 1, 8, 2).gpin(77, simds, 16, engines, engines, arrays, units, pciId, 0xC1);
        gl.rule = AmdDriversTest::count;
        gl.refusesGroups = AmdDriversTest::mixesStages;
        PlainFormulas formulas = new PlainFormulas(
                family,
                null,
                constants(engines, arrays, units, simds, pipes),
                (name, select) -> IntStream.range(0, blocks.get(name).copies())
                        .mapToDouble(copy -> count(blocks.get(name).driverName(), copy, select))
                        .toArray());

        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            checkAll(formulas, gl, gpa);
            assertThat(measure(gl, gpa, "TexUnitBusyCycles")
                            .value("TexUnitBusyCycles")
                            .status())
                    .isEqualTo(Value.Status.MEASURED);
            assertThat(gpa.device().pciId()).hasValue(pciId);
            assertThat(gpa.supports("DF_MALL.1")).isFalse();
        }
    }

    @Test
    void legacyDriverSumsOverTheArrays() {
        // Groups, then copies in each group's value. Copies of one group count alike, so the truth can be recovered.
        Map<String, List<Integer>> layout = new LinkedHashMap<>();
        Stream.of("CPF", "GRBM", "GE1", "GE2_DIST").forEach(name -> layout.put(name, List.of(1, 1)));
        Stream.of("PA_SU SPI SQ SQ_ES SQ_GS SQ_VS SQ_PS SQ_LS SQ_HS SQ_CS GE2_SE".split(" "))
                .forEach(name -> layout.put(name, List.of(1, 4)));
        Stream.of("TA", "TD", "TCP").forEach(name -> layout.put(name, List.of(10, 8)));
        Stream.of("CB", "DB", "PA_SC").forEach(name -> layout.put(name, List.of(2, 8)));
        layout.putAll(Map.of("SX", List.of(1, 8), "GL1C", List.of(1, 32), "GL2C", List.of(16, 1)));
        FakeMonitors gl = new FakeMonitors(ATI, "AMD Radeon RX 6900 XT", LEGACY);
        Map<String, Integer> summed = new HashMap<>();
        layout.forEach((block, shape) -> groupNames(block, shape.get(0)).forEach(group -> {
            gl.numbered(group, 1, 600, block.startsWith("SQ") ? 16 : 2);
            summed.put(group, shape.get(1));
        }));
        gl.gpin(77, 160, 16, 4, 4, 2, 80, 0x73BF, 0xC0);
        gl.rule = (group, instance, counter) -> summed.get(group) * count(group, 0, counter);
        gl.refusesGroups = AmdDriversTest::mixesStages;
        PlainFormulas formulas = new PlainFormulas("gfx103", null, constants(4, 2, 80, 160, 4), (name, select) -> {
            String block = Map.of("GE", "GE1", "GE_SE", "GE2_SE").getOrDefault(name, name);
            return groupNames(block, layout.get(block).get(0)).stream()
                    .flatMapToDouble(group ->
                            DoubleStream.generate(() -> count(group, 0, select)).limit(summed.get(group)))
                    .toArray();
        });

        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            List<String> counters =
                    formulas.counters().stream().filter(gpa::supports).toList();
            assertThat(counters).hasSizeGreaterThan(110).contains("PreTessVerticesIn", "TessellatorBusy");
            SampleResult work = measure(gl, gpa, "*");
            counters.forEach(counter -> formulas.check(counter, work.value(counter), Double.NaN));
            assertThat(work.value("TexUnitBusyCycles").status())
                    .as("a maximum taken from sums")
                    .isEqualTo(Value.Status.ESTIMATED);
        }
    }

    @Test
    void olderGpinLeavesTheEnginesAGuess() {
        FakeMonitors gl = new FakeMonitors(
                        ATI, "AMD Radeon R9 200 Series (Hawaii)", "4.5.13399 Compatibility Profile Context")
                .numbered("SPI", 1, 186, 6)
                .numbered("GRBM", 1, 34, 2)
                .gpin(30, 176, 1, 16, 4);
        gl.rule = (group, instance, counter) -> 100;
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            SampleResult work = measure(gl, gpa, "SPI.3", "GRBM.3");
            assertThat(work.value("SPI.3").asDouble()).isEqualTo(100);
            assertThat(work.value("SPI.3").reason()).contains("does not tell the number of shader engines");
            assertThat(work.value("GRBM.3").status()).isEqualTo(Value.Status.MEASURED);
            assertThat(gpa.device().pciId()).isEmpty();
        }
    }

    @Test
    void catalystCardOpensAndItsRawCountersCanBeListedAndRead() {
        FakeMonitors gl = catalyst();
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            assertThat(gpa.counters()).isEmpty();
            assertThat(gpa.whyUnsupported("TexUnitBusy").orElseThrow()).contains("no definitions", "HD 4870");
            List<String> raw = gpa.rawCounters().stream().map(Counter::name).toList();
            assertThat(raw).contains("GRBM.0", "TA.108", "UNIT53.108");

            SampleResult work = measure(gl, gpa, raw.toArray(String[]::new));

            assertThat(raw.stream()
                            .mapToDouble(name -> work.value(name).asDouble())
                            .sum())
                    .as("every counter of every group, once")
                    .isEqualTo(89 * (109 * 110 / 2));
            assertThat(work.value("TA.4").asDouble()).isEqualTo(10 * 5);
            assertThat(work.value("TA.4").status()).isEqualTo(Value.Status.MEASURED);
        }
    }

    @Test
    void aUsersFileNamesTheCatalystCardsCounters(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rv770.yaml"), """
                format: 1
                chips:
                  rv770: {family: r700, aliases: [HD 4870]}
                counters:
                  TextureLoad: {unit: percentage, summary: How busy the busiest texture unit is.}
                families:
                  r700:
                    title: AMD R700
                    events:
                      GRBM: {GUI_ACTIVE: 19}
                      TA: {BUSY: 4}
                    formulas:
                      TextureLoad: max(TA.BUSY) / sum(GRBM.GUI_ACTIVE) * 100
                """);
        FakeMonitors gl = catalyst();
        try (GpaContext gpa = GpaContext.builder(gl.backend()).definitions(file).open()) {
            SampleResult work = measure(gl, gpa, "TextureLoad", "TA.BUSY");
            assertThat(work.value("TextureLoad").asDouble()).isEqualTo(25);
            assertThat(work.value("TA.BUSY").asDouble()).isEqualTo(50);
        }
    }

    @Test
    void flushesOnBothSidesOfEndAndReadsNoErrorWhileSampling() {
        FakeMonitors gl = catalyst();
        try (GpaContext gpa = MonitorsOnly.open(gl)) {
            CounterSet counters = gpa.enable("GRBM.1");
            gl.log.clear();
            OnGl.measure(gpa, counters, () -> gl.work(1));
            // The pass and the session each end with a flush too.
            assertThat(gl.log).containsExactly("begin", "flush", "end", "flush", "flush", "flush");
        }
    }

    @Test
    void aSpanThatTheApplicationsMonitorBlockedNeverShowsAnEarlierResult() {
        FakeMonitors gl = catalyst();
        Monitors monitors = gl.openMonitors();
        Block block = monitors.hardware(PlainFormulas.SHIPPED).blocks().get(0);
        SpanSource.Plan selection = monitors.prepare(new PassRequest(List.of(new Event(block, 1))));
        SpanSource track = selection.newSource();
        for (int theirs : new int[] {0, 999}) {
            gl.running = theirs;
            track.begin(selection);
            track.beginSpan(5);
            track.end();
            assertThat(track.pendingSpan()).isEqualTo(theirs == 0 ? -1 : 5);
        }
        monitors.close(true);
    }

    @Test
    void clocksAreSetToProfilingAndBack() {
        FakeMonitors gl = catalyst();
        try (GpaContext gpa = withStableClocks(gl)) {
            assertThat(gpa.clocks().stable()).isTrue();
            try (GpaContext second = withStableClocks(gl)) {
                assertThat(second.clocks().reason()).contains("another GpaContext");
            }
            assertThat(gl.clockModes).containsExactly(2);
        }
        assertThat(gl.clockModes).containsExactly(2, 0);
    }

    @Test
    void refusedClocksAreAReasonAndAreNotRestored() {
        Map.of(OptionalInt.of(0), "power_dpm_force_performance_level", OptionalInt.empty(), "lacks glSetGpa")
                .forEach((answer, reason) -> {
                    FakeMonitors gl = catalyst();
                    gl.clockAnswer = answer;
                    try (GpaContext gpa = withStableClocks(gl)) {
                        assertThat(gpa.clocks().stable()).isFalse();
                        assertThat(gpa.clocks().reason()).contains(reason);
                    }
                    assertThat(gl.clockModes).containsExactly(2);
                });
    }

    /** 89 groups of 109 counters, each of which counts its own name. */
    private static FakeMonitors catalyst() {
        FakeMonitors gl = new FakeMonitors(ATI, "ATI Radeon HD 4870", CATALYST);
        Stream.of(
                        List.of("GRBM"),
                        groupNames("CB", 4),
                        groupNames("TA", 10),
                        groupNames("TD", 10),
                        groupNames("TCP", 10),
                        groupNames("UNIT", 54))
                .flatMap(List::stream)
                .forEach(group -> gl.numbered(group, 1, 109, 8));
        gl.rule = (group, instance, counter) -> counter + 1;
        return gl;
    }

    private static GpaContext withStableClocks(FakeMonitors gl) {
        return GpaContext.builder(gl.backend()).stableClocks(true).open();
    }

    /** Checks all of a family's counters but those that need the timer, which the fake lacks. */
    private static void checkAll(PlainFormulas formulas, FakeMonitors gl, GpaContext gpa) {
        SampleResult work = measure(gl, gpa, "*");
        for (String counter : formulas.counters()) {
            if (!gpa.whyUnsupported(counter).orElse("").contains("lacks their entry points")) {
                formulas.check(counter, work.value(counter), Double.NaN);
            }
        }
    }

    private static List<String> groupNames(String block, int count) {
        return count == 1
                ? List.of(block)
                : IntStream.range(0, count).mapToObj(i -> block + i).toList();
    }

    /** A number past 32 bits that differs for each group, instance and counter. */
    private static double count(String group, int instance, int counter) {
        return 5e9 + new Random(Objects.hash(group, instance, counter)).nextInt(1 << 30);
    }

    private static boolean mixesStages(Set<String> groups) {
        return groups.stream()
                        .filter(group -> group.matches("SQ.*|(TA|TD|TCP)\\d*"))
                        .map(group -> group.startsWith("SQ") ? group.replaceFirst("SQ(WGP)?", "") : "")
                        .distinct()
                        .count()
                > 1;
    }

    private static Map<String, Integer> constants(int engines, int arrays, int units, int simds, int pipes) {
        return Map.of(
                "NUM_SHADER_ENGINES", engines,
                "NUM_SHADER_ARRAYS", engines * arrays,
                "NUM_CUS", units,
                "NUM_SIMDS", simds,
                "NUM_PRIM_PIPES", pipes,
                "SU_CLOCKS_PRIM", 1);
    }
}
