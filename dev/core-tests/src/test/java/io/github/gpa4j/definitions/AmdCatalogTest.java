package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Device;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Catalog.BlockFacts;
import io.github.gpa4j.spi.Catalog.Chip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every counter, event, block and device of AMD's tables is known to us. */
class AmdCatalogTest {
    private final Definitions definitions = Definitions.load(List.of());

    private record Card(String vendor, String name, String driver, OptionalInt pciId, boolean simulated)
            implements Device {
        Card(String name, OptionalInt pciId) {
            this("AMD", name, "Mesa", pciId, false);
        }
    }

    @ParameterizedTest
    @CsvSource({"gfx8, 18", "gfx9, 16", "gfx10, 11", "gfx103, 12", "gfx11, 9", "gfx12, 9"})
    void everyCounterFitsInTheFewestPassesKnown(String family, int passes) {
        try (GpaContext gpa = GpaContext.open(MockBackend.ofFamily(family))) {
            CounterSet all = gpa.enable("*");
            assertThat(all.counters()).extracting(Counter::name).contains("GPUTime", "TexAveAnisotropy", "FetchSize");
            assertThat(all.passCount()).isLessThanOrEqualTo(passes);
        }
    }

    @ParameterizedTest
    @MethodSource("io.github.gpa4j.definitions.ReferenceSet#names")
    void everyCounterIsOfferedInItsUnit(String set) {
        try (GpaContext gpa = GpaContext.open(MockBackend.ofFamily(set.replace("legacy-", "")))) {
            for (Map<String, String> row : Table.read("reference/derived/" + set + ".tsv")) {
                String name = row.get("name");
                String unit = name.startsWith("L0TagConflict")
                        ? "cycles"
                        : row.get("unit").replace("kilo", "");
                assertThat(gpa.counter(name).name()).isEqualTo(name);
                assertThat(gpa.counter(name).unit().name()).as(name).isEqualToIgnoringCase(unit);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx7", "gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12"})
    void everyEventIsEnabledByName(String family) {
        List<Map<String, String>> rows = new ArrayList<>(Table.read("reference/events/" + family + ".tsv"));
        rows.addAll(Table.read("reference/more-events/" + family + ".tsv"));
        // The timer is a query, and only OpenCL has blocks for the three stages that gfx11 dropped.
        rows.removeIf(row -> row.get("block").equals("GPUTime"));
        Map<Boolean, List<Map<String, String>>> dropped = rows.stream()
                .collect(Collectors.partitioningBy(row -> row.get("block").matches("SQG_[EVL]S")));
        assertEnabledByName(family, dropped.get(false));
        if (!dropped.get(true).isEmpty()) {
            assertEnabledByName("compute-" + family, dropped.get(true));
        }
    }

    private static void assertEnabledByName(String family, List<Map<String, String>> events) {
        MockBackend gpu = MockBackend.ofFamily(family);
        try (GpaContext gpa = GpaContext.open(gpu)) {
            for (Map<String, String> event : events) {
                String name = event.get("block") + "." + event.get("event");
                String number = event.get("block") + "." + event.get("select");
                SampleResult sample = Work.measure(gpa, gpa.enable(name), () -> gpu.count(number, 0, 7));
                assertThat(sample.value(name).asDouble()).as(name).isEqualTo(7);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "carrizo, 124", "fiji, 124", "stoney, 124", "iceland, 125",
        "tonga, 125", "polaris10, 125", "polaris11, 125", "polaris12, 125"
    })
    void theTessellatorEventOfGfx8DependsOnTheChip(String chip, int select) {
        assertThat(definitions.family("gfx8", chip).orElseThrow().select("VGT", "VGT_TE11_BUSY"))
                .hasValue(select);
    }

    @ParameterizedTest
    @MethodSource("blockTables")
    void blocksHaveAmdsCopiesSlotsAndStages(String set) {
        List<Map<String, String>> rows = Table.read("reference/blocks/" + set + ".tsv");
        rows.removeIf(row -> row.get("block").matches("GPIN|GPUTime"));
        List<BlockFacts> blocks = definitions.blocks(set.replace("legacy-", ""));
        assertThat(blocks).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            Map<String, String> row = rows.get(i);
            BlockFacts block = blocks.get(i);
            assertThat(List.of(block.name(), block.copies() + "", block.slots() + "", block.firstId() + ""))
                    .containsExactly(
                            row.get("block"),
                            row.get("instances"),
                            row.get("max_active"),
                            row.getOrDefault("first_block_id", "-1"));
            assertThat(block.eventCount()).isGreaterThanOrEqualTo(Integer.parseInt(row.get("events")));
            String mode = row.get("texture_side").equals("yes") ? "all" : row.get("stage");
            assertThat(Objects.toString(block.mode(), "-")).as(block.name()).isEqualTo(mode);
            assertThat(block.pool() != null)
                    .as(block.name())
                    .isEqualTo(!row.get("stage").equals("-"));
        }
    }

    static Stream<String> blockTables() {
        return ReferenceSet.names().filter(set -> !set.startsWith("legacy-") || set.endsWith("gfx7"));
    }

    @Test
    void everyDeviceIsRecognisedByItsPciIdAndItsName() {
        Map<String, String> columns = Map.of(
                "NUM_SHADER_ENGINES", "shader_engines",
                "NUM_SHADER_ARRAYS", "shader_arrays",
                "NUM_CUS", "cus",
                "NUM_SIMDS", "simds",
                "NUM_PRIM_PIPES", "prim_pipes",
                "SU_CLOCKS_PRIM", "su_clocks_prim",
                "SQ_MAX_COUNTERS", "sq_max_counters");
        for (Map<String, String> row : Table.read("reference/devices.tsv")) {
            String id = row.get("device_id");
            Chip chip = definitions
                    .identify(new Card("Radeon", OptionalInt.of(Integer.decode(id))))
                    .orElseThrow(() -> new AssertionError(id));
            assertThat(chip.family()).as(id).isEqualTo(row.get("generation"));
            columns.forEach((constant, column) ->
                    assertThat(chip.constants()).as(id).containsEntry(constant, Double.valueOf(row.get(column))));
            for (String name : row.get("chip").split("/", -1)) {
                assertThat(definitions.chip(name).map(Chip::family)).as(name).hasValue(chip.family());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6, DRM 3.49, 6.1.0) | navi21
            AMD Radeon RX 6800 (SIENNA_CICHLID, DRM 3.40.0, LLVM 11.0.1)        | navi21
            AMD YELLOW_CARP (DRM 3.42.0, LLVM 13.0.0)                           | rembrandt
            AMD Radeon Graphics (gfx1036, LLVM 15.0.6, DRM 3.49)                | raphael_mendocino
            AMD Radeon Graphics (gfx1100, LLVM 15.0.6, DRM 3.49)                | navi31
            AMD Radeon 740M (radeonsi, gfx1103_r2, ACO)                         | phoenix2
            AMD Radeon Graphics (radeonsi, raven2, ACO, DRM 3.49, 6.1.0)        | raven2
            AMD Radeon HD 7700 Series (radeonsi, verde, ACO)                    | verde
            gfx906:sramecc+:xnack-                                              | vega20
            FD630                                                               | fd630
            Adreno 7c+ Gen 3                                                    | fd643
            Mesa Intel(R) Arc(tm) A750 Graphics (DG2)                           |
            AMD CYPRESS (DRM 2.50.0 / 6.1.0, LLVM 15.0.6)                       |
            """)
    void aRendererStringNamesItsChip(String renderer, String chip) {
        assertThat(definitions.identify(new Card(renderer, OptionalInt.empty())).map(Chip::name))
                .isEqualTo(Optional.ofNullable(chip));
    }
}
