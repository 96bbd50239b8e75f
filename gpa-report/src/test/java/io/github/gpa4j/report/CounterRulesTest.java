package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plants one cause in the sample "water" on the mock, which stands in for hardware counters. */
class CounterRulesTest {
    private static final String OWN_RULE = """
            format: 1
            rules:
              TooManyVertices:
                finding: vertex-bound
                when: verticessubmitted / 1000 > 50
                share: 0.5
                evidence: It sends {VerticesSubmitted} vertices in {GPUTime}.
                advice: Send fewer.
            """;

    @TempDir
    Path folder;

    private MockBackend gpu = MockBackend.generic();

    @ParameterizedTest
    @CsvSource({
        "gfx103, overdraw,        FragmentShaderInvocations=80000",
        "gfx103, tiny-triangles,  FragmentShaderInvocations=9000 ClippingOutputPrimitives=3000",
        "gfx103, tiny-triangles,  FragmentShaderInvocations=80000 ClippingOutputPrimitives=5000",
        "gfx103, overdraw,        FragmentShaderInvocations=500000 ClippingOutputPrimitives=5000",
        "gfx103, vertex-bound,    VsGsBusy=95 PSBusy=20",
        "gfx8,   vertex-bound,    VSBusy=95 PSBusy=20 PAStalledOnRasterizer=1",
        "gfx9,   vertex-bound,    PrimitiveAssemblyBusy=90",
        "gfx9,   vertex-bound,    TessellatorBusy=90",
        "gfx9,   fragment-bound,  PSVALUBusy=85",
        "gfx103, fragment-bound,  PSBusy=99 TexUnitBusy=10 PSExportStalls=2",
        "gfx103, texture-bound,   PSBusy=99 TexUnitBusy=95 PSExportStalls=2",
        "gfx103, blend-bound,     PSBusy=99 TexUnitBusy=10 PSExportStalls=60",
        "gfx103, blend-bound,     ZUnitStalled=60",
        "gfx103, bandwidth-bound, MemUnitStalled=50 L2CacheHit=20",
        "gfx8,   bandwidth-bound, MemUnitStalled=50 CacheHit=20"
    })
    void aPlantedCauseIsTheOnlyFinding(String family, String finding, String values) throws IOException {
        gpu = MockBackend.ofFamily(family);

        assertThat(findings(measure(values))).singleElement().satisfies(row -> {
            assertThat(row.toList()).startsWith(finding, "scene/water");
            assertThat(row.get("status")).isEqualTo("measured");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "tgl,  fragment-bound,  ShaderActive=90 FragmentShaderInvocations=20000 VertexShaderInvocations=300",
        "lnl,  vertex-bound,    ShaderActive=90 FragmentShaderInvocations=20000 VertexShaderInvocations=30000",
        "dg2,  texture-bound,   TexUnitBottleneck=40 ShaderActive=30",
        "lnl,  texture-bound,   TexUnitBusy=95",
        "lnl,  bandwidth-bound, ShaderStalled=70 L2CacheHit=20",
        "a630, fragment-bound,  ShaderBusy=95 AluBusy=80 FragmentShare=90 VertexShare=10",
        "a740, vertex-bound,    ShaderBusy=95 AluBusy=80 FragmentShare=10 VertexShare=90",
        "a740, vertex-bound,    VertexFetchStall=50",
        "a740, texture-bound,   TextureFetchStall=50",
        "a630, bandwidth-bound, MemoryStall=50"
    })
    void aPlantedCauseIsTheOnlyFindingOnIntelAndAdreno(String device, String finding, String values)
            throws IOException {
        gpu = MockBackend.of(device);

        assertThat(findings(measure(values)))
                .singleElement()
                .satisfies(row -> assertThat(row.toList()).startsWith(finding, "scene/water"));
    }

    @ParameterizedTest
    @CsvSource({
        "FragmentShaderInvocations=20000 ClippingOutputPrimitives=1000",
        "FragmentShaderInvocations=0 ClippingOutputPrimitives=1000",
        "FragmentShaderInvocations=30 ClippingOutputPrimitives=10",
        "VsGsBusy=95 PSBusy=50 PAStalledOnRasterizer=70",
        "TexUnitBusy=55 PSBusy=70 PSExportStalls=5 MemUnitStalled=3 L2CacheHit=20"
    })
    void valuesThatShowNothingGiveNoFinding(String values) throws IOException {
        gpu = MockBackend.ofFamily("gfx103");

        assertThat(findings(measure(values))).isEmpty();
    }

    @Test
    void findingsThatAreFoldedAwayAreStillNamedByTheirKind() throws IOException {
        try (GpaContext gpa = GpaContext.open(gpu)) {
            CounterSet counters = gpa.enable("GPUTime", "FragmentShaderInvocations");
            Results results = gpa.measure(counters, pass -> {
                for (int i = 0; i < 12; i++) {
                    try (Sample layer = pass.beginSample("smoke " + i)) {
                        gpu.elapse(Duration.ofMillis(8));
                        gpu.count("FragmentShaderInvocations", 80_000);
                    }
                }
            });
            Report folded = Report.of(results).withTargetSize(100, 100).folded();

            assertThat(Recordings.as(Report.Format.TEXT, folded)).contains("... and 2 more: overdraw\n");
        }
    }

    @Test
    void overdrawCostsAllLayersButOneAndNeedsTheTargetsSize() throws IOException {
        Results results = measure("FragmentShaderInvocations=80000");

        assertThat(findings(results)).singleElement().satisfies(row -> {
            assertThat(row.get("frame_ns")).isEqualTo("7000000");
            assertThat(row.get("evidence")).isEqualTo("It shades 8 fragments for each pixel of its target.");
        });
        assertThat(Recordings.csv(Report.of(results).findings())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ESTIMATED, estimated", "SUSPECT, ''"})
    void anEstimateIsMarkedAndASuspectValueGivesNothing(Value.Status status, String shown) throws IOException {
        gpu = MockBackend.ofFamily("gfx103");
        gpu.sample("scene/water").reads("TexUnitBusy", 95, status, "the test says so");
        try (GpaContext gpa = GpaContext.open(gpu)) {
            Results results = gpa.measure(gpa.enable("GPUTime", "TexUnitBusy"), this::render);

            assertThat(findings(results).stream().map(row -> row.get("status")))
                    .isEqualTo(shown.isEmpty() ? List.of() : List.of(shown));
        }
    }

    @Test
    void aUsersRuleAppliesToResultsAndTravelsInTheRecording() throws IOException {
        Path rules = Files.writeString(folder.resolve("mine.yaml"), OWN_RULE);
        Path file = folder.resolve("game.gpa");
        gpu.sample("scene/water").counts("VerticesSubmitted", 60_000);
        Results results;
        try (GpaContext gpa = GpaContext.builder(gpu).definitions(rules).open()) {
            CounterSet counters = gpa.enable("GPUTime", "VerticesSubmitted");
            results = gpa.measure(counters, this::render);
            record(gpa, counters, file);
        }
        Files.delete(rules);

        for (Report report : List.of(Report.of(results), Report.of(file))) {
            assertThat(Recordings.csv(report.findings())).singleElement().satisfies(row -> {
                assertThat(row.toList()).startsWith("vertex-bound", "scene/water", "4000000");
                assertThat(row.toList()).endsWith("It sends 60,000 vertices in 8.00 ms.", "Send fewer.");
            });
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "verticessubmitted | VerticesSubmited | :5:11: unknown counter 'VerticesSubmited' in the rule"
                        + " TooManyVertices; did you mean 'VerticesSubmitted'?",
                "> 50              | >= 50            | :5:11: in the rule 'TooManyVertices', a condition needs '>'",
                "> 50              | > 50 +           | in the rule 'TooManyVertices', ",
                "verticessubmitted | sum(TA.15)       | :5:15: a raw counter cannot stand in the rule",
                "vertex-bound      | leak             | :4:14: 'finding' must be one of overdraw, tiny-triangles,",
                "{GPUTime}         | {GPUTime         | :7:56: in the rule 'TooManyVertices', this '{' has no '}'.",
                "{GPUTime}         | {GPUTim}         | :7:57: unknown counter 'GPUTim'",
                "advice: Send      | advise: Send     | needs a value for 'advice'"
            })
    void aFaultyRuleIsRefusedWithItsPlace(String right, String wrong, String message) throws IOException {
        Path rules = Files.writeString(folder.resolve("mine.yaml"), OWN_RULE.replace(right, wrong));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> GpaContext.builder(gpu).definitions(rules).open())
                .withMessageContaining(message);
    }

    private static List<CSVRecord> findings(Results results) throws IOException {
        return Recordings.csv(Report.of(results).withTargetSize(100, 100).findings());
    }

    /** Gives "water" values written as {@code NAME=number}. The cheap "sky" has them too, and must not be named. */
    private Results measure(String values) {
        List<String> names = new ArrayList<>(List.of("GPUTime"));
        for (String value : values.split(" ")) {
            String[] parts = value.split("=");
            names.add(parts[0]);
            for (String path : List.of("scene/water", "scene/sky")) {
                if (Query.named(parts[0]) == null) {
                    gpu.sample(path).reads(parts[0], Double.parseDouble(parts[1]));
                } else {
                    gpu.sample(path).counts(parts[0], Double.parseDouble(parts[1]));
                }
            }
        }
        try (GpaContext gpa = GpaContext.open(gpu)) {
            return gpa.measure(gpa.enable(names.toArray(String[]::new)), this::render);
        }
    }

    private void record(GpaContext gpa, CounterSet counters, Path file) throws IOException {
        try (FrameProfiler profiler = gpa.profileFrames(counters);
                Recorder recorder = Recorder.toFile(gpa, file)) {
            for (int frame = 0; frame < 5; frame++) {
                render(profiler);
                gpu.swapBuffers();
                profiler.endFrame();
                profiler.await(Duration.ofMinutes(1), recorder);
            }
        }
    }

    private void render(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            try (Sample water = sampler.beginSample("water")) {
                gpu.elapse(Duration.ofMillis(8));
            }
            try (Sample sky = sampler.beginSample("sky")) {
                gpu.elapse(Duration.ofNanos(100_000));
            }
        }
    }
}
