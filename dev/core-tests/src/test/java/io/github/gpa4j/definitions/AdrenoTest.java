package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdrenoTest {
    private static final Pattern OPERAND = Pattern.compile("\\b(BV_)?(([A-Z]+)_[A-Z0-9_]+)");

    /** These two names belong to portable ratios. */
    private static final Map<String, String> RENAMED = Map.of(
            "VerticesPerPrimitive", "VerticesPerInputPrimitive",
            "FragmentsPerPrimitive", "FragmentsPerVisiblePrimitive");

    @Test
    void a6xxSharesAreTakenOverAllCoresAndCycles() {
        Work.on("a6xx")
                .constant("NUM_CORES", 3)
                .count("CP.PERF_CP_ALWAYS_COUNT", 1000)
                .count("CP.PERF_CP_BUSY_CYCLES", 800)
                .count("SP.PERF_SP_BUSY_CYCLES", 1500)
                .count("SP.PERF_SP_ALU_WORKING_CYCLES", 750)
                .count("SP.PERF_SP_STALL_CYCLES_TP", 300)
                .gives("GPUBusy", 80)
                .gives("ShaderBusy", 50)
                .gives("AluBusy", 25)
                .gives("TextureFetchStall", 10, Value.Status.ESTIMATED);
    }

    @Test
    void a6xxCountsFragmentsInQuads() {
        Work.on("a6xx")
                .count("HLSQ.PERF_HLSQ_QUADS", 100)
                .count("TP.PERF_TP_OUTPUT_PIXELS", 1200)
                .count("UCHE.PERF_UCHE_VBIF_READ_BEATS_TP", 50)
                .count("SP.PERF_SP_ICL1_REQUESTS", 200)
                .count("SP.PERF_SP_ICL1_MISSES", 2)
                .count("LRZ.PERF_LRZ_TOTAL_PIXEL", 1000)
                .count("LRZ.PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ", 400)
                .gives("FragmentInvocations", 400)
                .gives("TexturesPerFragment", 3)
                .gives("TextureBytesPerFragment", 4)
                .gives("InstructionCacheMissRate", 1)
                .gives("PixelsKilledByLowResDepth", 60)
                .leavesUndefined("TextureL1MissRate");
    }

    @Test
    void a7xxAddsTheBinningPipeAndTakesComputeOutOfTheFragmentStage() {
        Work.on("a7xx")
                .count("PC.PERF_PC_VS_INVOCATIONS", 300)
                .count("BV_PC.PERF_PC_VS_INVOCATIONS", 200)
                .count("SP.PERF_SP_ANY_EU_WORKING_VS_STAGE", 150)
                .count("BV_SP.PERF_SP_ANY_EU_WORKING_VS_STAGE", 50)
                .count("SP.PERF_SP_ANY_EU_WORKING_FS_STAGE", 800)
                .count("SP.PERF_SP_ANY_EU_WORKING_CS_STAGE", 300)
                .gives("VertexInvocations", 500)
                .gives("VertexShare", 20)
                .gives("FragmentShare", 50)
                .gives("ComputeShare", 30);
    }

    @Test
    void a7xxFallsBackOnTextureCyclesWhenTheCoresReportNone() {
        Work.on("a7xx")
                .constant("NUM_CORES", 4)
                .count("RBBM.PERF_RBBM_STATUS_MASKED", 1000)
                .count("TP.PERF_TP_BUSY_CYCLES", 2000)
                .gives("ShaderBusy", 25)
                .count("SP.PERF_SP_BUSY_CYCLES", 6000)
                .gives("ShaderBusy", 75);
    }

    /** Mesa's relations are loaded as a user's counters, and each must equal ours on the same counts. */
    @ParameterizedTest
    @ValueSource(strings = {"a6xx", "a7xx"})
    void agreesWithMesa(String family, @TempDir Path folder) throws IOException {
        List<Map<String, String>> rows = Table.read("drivers/adreno-derived.tsv");
        rows.removeIf(row -> !row.get("generation").equals(family));
        Map<String, Integer> counts = new TreeMap<>();
        Path file = Files.writeString(folder.resolve("mesa.yaml"), asDefinitions(rows, counts));

        MockBackend gpu = MockBackend.ofFamily(family).constant("NUM_CORES", 7);
        try (GpaContext gpa = GpaContext.builder(gpu).definitions(file).open()) {
            SampleResult sample = Work.measure(gpa, gpa.enable("*"), () -> counts.forEach(gpu::count));
            for (Map<String, String> row : rows) {
                String name = row.get("name");
                Value ours = sample.value(RENAMED.getOrDefault(name, name));
                double mesas = sample.value("Mesa" + name).asDouble();
                assertThat(mesas).as(name).isFinite().isNotZero();
                assertThat(ours.asDouble()).as(name).isCloseTo(mesas, withinPercentage(1e-7));
                if (row.get("note").startsWith("doubtful")) {
                    assertThat(ours.status()).as(name).isNotEqualTo(Value.Status.MEASURED);
                }
            }
        }
    }

    /** Writes Mesa's relations as a definition file, and picks a count for each event that they read. */
    private static String asDefinitions(List<Map<String, String>> rows, Map<String, Integer> counts) {
        Random random = new Random(6);
        StringBuilder yaml = new StringBuilder("format: 1\ncounters:\n");
        for (Map<String, String> row : rows) {
            String formula = OPERAND.matcher(row.get("formula")).replaceAll(match -> {
                String block =
                        Objects.toString(match.group(1), "") + match.group(3).replace("CMPDECMP", "CMP");
                String event = block + ".PERF_" + match.group(2);
                counts.putIfAbsent(event, 1000 + random.nextInt(100_000));
                return "sum(" + event + ")";
            });
            yaml.append("  Mesa%s: {unit: ratio, summary: Mesa's., formula: %s}\n"
                    .formatted(row.get("name"), formula.replace("Cores", "NUM_CORES")));
        }
        return yaml.toString();
    }

    @Test
    void everyA6xxEventHasTheDriversId() {
        MockBackend gpu = MockBackend.ofFamily("a6xx");
        try (GpaContext gpa = GpaContext.open(gpu)) {
            for (Map<String, String> row : Table.read("drivers/adreno-a6xx.tsv")) {
                String name = row.get("group") + "." + row.get("name");
                String number = row.get("group") + "." + row.get("counter_id");
                SampleResult sample = Work.measure(gpa, gpa.enable(name), () -> gpu.count(number, 7));
                assertThat(sample.value(name).asDouble()).as(name).isEqualTo(7);
            }
        }
    }
}
