package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Device;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.definitions.CombineRule.Method;
import io.github.gpa4j.internal.shared.rules.CounterRule;
import io.github.gpa4j.internal.shared.rules.Figures;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.spi.Block.DriverEvent;
import io.github.gpa4j.spi.Catalog.BlockFacts;
import io.github.gpa4j.spi.Catalog.Chip;
import io.github.gpa4j.spi.Limits;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserDefinitionsTest {
    @TempDir
    private Path folder;

    private static Path samplePath() throws URISyntaxException {
        return Path.of(UserDefinitionsTest.class
                .getResource("/formats/definitions-1.yaml")
                .toURI());
    }

    private static Definitions sample() throws URISyntaxException {
        return Definitions.load(List.of(samplePath()));
    }

    private Definitions load(String... bodies) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String body : bodies) {
            files.add(Files.writeString(folder.resolve(files.size() + ".yaml"), "format: 1\n" + body));
        }
        return Definitions.load(files);
    }

    private record Gpu(String vendor, String name, String driver, OptionalInt pciId, boolean simulated)
            implements Device {
        Gpu(String vendor, String name, int pciId) {
            this(vendor, name, "", pciId < 0 ? OptionalInt.empty() : OptionalInt.of(pciId), true);
        }
    }

    @Test
    void formatOneGivesCounters() throws Exception {
        Definitions definitions = sample();

        assertThat(definitions.meaning("samplefetchbusy"))
                .hasValue(new Meaning("SampleFetchBusy", Unit.PERCENTAGE, "Fetch", "fetch unit"));
        assertThat(definitions.meanings()).endsWith(new Meaning("SampleFetches", Unit.ITEMS, "Custom", null));
        assertThat(definitions.prose("SampleFetchBusy").caveat()).isEqualTo("Stalls count as work.");
        assertThat(definitions
                        .commonFormula("SampleVerticesPerTriangle")
                        .orElseThrow()
                        .doubt())
                .isEqualTo("Only an example.");
    }

    @Test
    void formatOneGivesBlocksWithTheirDefaults() throws Exception {
        Limits.Pool pool = new Limits.Pool("SHADER", 6);

        assertThat(sample().blocks("SAMPLE2"))
                .containsExactly(
                        new BlockFacts("CLOCK", 1, 2, 1, null, null, "CLOCK", -1),
                        new BlockFacts("FETCH", 4, 40, 2, "all", null, "FE", 7),
                        new BlockFacts("SHADER", 2, 100, 8, "all", pool, "SHADER", -1),
                        new BlockFacts("SHADER_PS", 2, 100, 8, "PS", pool, "SHADER_PS", -1));
    }

    @Test
    void formatOneGivesInheritance() throws Exception {
        Definitions definitions = sample();
        Family heir = definitions.family("sample-compute", null).orElseThrow();

        assertThat(definitions.families()).contains("gfx9").endsWith("sample1", "sample2", "sample-compute");
        assertThat(definitions.idealConstants("sample-compute")).isEqualTo(Map.of("SAMPLE_CORES", 4.0));
        assertThat(heir.formula("SampleFetchBusy").orElseThrow().differs()).isEqualTo("The vendor takes the mean.");
        assertThat(heir.formula("SampleFetches")).isEmpty();
        assertThat(heir.select("fetch", "requests")).hasValue(16);
    }

    @Test
    void formatOneGivesEventsForEachChipAndStage() throws Exception {
        Family usual = sample().family("sample1", "sample-a").orElseThrow();
        Family odd = sample().family("sample1", "Sample-B").orElseThrow();

        assertThat(usual.select("FETCH", "BUSY")).hasValue(15);
        assertThat(usual.select("SHADER_PS", "WAVES")).hasValue(4);
        assertThat(odd.select("FETCH", "BUSY")).hasValue(17);
        assertThat(odd.eventName("FETCH", 17)).hasValue("BUSY");
        assertThat(odd.eventName("FETCH", 15)).isEmpty();
    }

    @Test
    void formatOneGivesChips() throws Exception {
        Definitions definitions = sample();

        assertThat(definitions.identify(new Gpu("X", "Acme SAMPLE GPU 100 (rev 2)", -1)))
                .hasValue(new Chip("sample-a", "sample1", Map.of("SAMPLE_CORES", 2.0)));
        assertThat(definitions.identify(new Gpu("AMD", "navi21", 0xFFF1)))
                .hasValue(new Chip("sample-a", "sample1", Map.of("SAMPLE_CORES", 1.0)));
        assertThat(definitions.identify(new Gpu("X", "Sample GPU 1000", -1))).isEmpty();
    }

    @Test
    void theKeysOfRelease110GiveFeaturesRatesAndWaysToCombine() throws Exception {
        Family family = Definitions.load(List.of(samplePath().resolveSibling("definitions-1.1.0.yaml")))
                .family("sample3", null)
                .orElseThrow();

        assertThat(family.isFeature("SAMPLE_WIDE")).isTrue();
        assertThat(family.perCycle("FETCH", 4)).isEqualTo(16);
        assertThat(family.combineRule(new DriverEvent("Hit Rate", Unit.PERCENTAGE, true, false)))
                .hasValue(new CombineRule(List.of(), List.of(Unit.PERCENTAGE), Method.MEAN, "Clock Cycles"));
        assertThat(family.combineRule(new DriverEvent("Queue Peak", Unit.ITEMS, true, false)))
                .map(CombineRule::method)
                .hasValue(Method.NONE);
    }

    @Test
    void aRuleOfRelease110StillApplies() throws Exception {
        CounterRule rule = Definitions.load(List.of(samplePath().resolveSibling("rules-1.1.0.yaml")))
                .userRules()
                .get(0);

        assertThat(rule.apply(withFragments(400)))
                .hasValue(new CounterRule.Match(0.25, "It sends 32 vertices, which is 4 draws' worth.", false));
        assertThat(rule.apply(withFragments(401))).isEmpty();
    }

    private static Figures withFragments(int fragments) {
        Map<String, Integer> counts = Map.of(
                "VerticesSubmitted", 32,
                "PrimitivesSubmitted", 10,
                "FragmentShaderInvocations", fragments,
                "TargetPixels", 100);
        return name -> new Cell.Amount(Unit.ITEMS, counts.get(name), Value.Status.MEASURED, "");
    }

    @Test
    void aFileInCapitalsReadsLikeTheCleanOne() throws Exception {
        String capitals = Files.readString(samplePath()).toUpperCase(Locale.ROOT);
        Definitions definitions = Definitions.load(List.of(Files.writeString(folder.resolve("caps.yaml"), capitals)));

        assertThat(definitions.meaning("SampleFetchBusy").orElseThrow().unit()).isEqualTo(Unit.PERCENTAGE);
        assertThat(definitions.family("sample2", "sample-b").orElseThrow().select("Fetch", "Busy"))
                .hasValue(17);
    }

    @Test
    void aShippedChipIsKnownByItsIdOnlyOnAnAmdDevice() {
        Definitions shipped = Definitions.load(List.of());

        assertThat(shipped.identify(new Gpu("ATI Technologies Inc.", "Graphics", 0x73BF))
                        .map(Chip::name))
                .hasValue("navi21");
        assertThat(shipped.identify(new Gpu("NVIDIA Corporation", "Graphics", 0x73BF)))
                .isEmpty();
        assertThat(shipped.identify(new Gpu("AMD", "AMD Radeon (SIENNA_CICHLID, DRM 3.40)", -1))
                        .map(Chip::name))
                .hasValue("navi21");
    }

    @Test
    void additionsToAShippedFamilyStayInTheirContext() throws IOException {
        Family amended = load("""
                families:
                  GFX103:
                    events: {TA: {MY_EVENT: 200}}
                    formulas: {TexUnitBusy: sum(TA.MY_EVENT)}
                    without: L2CacheHit
                """).family("gfx103", null).orElseThrow();
        Family shipped = Definitions.load(List.of()).family("gfx103", null).orElseThrow();

        assertThat(amended.name()).isEqualTo("gfx103");
        assertThat(amended.select("TA", "MY_EVENT")).hasValue(200);
        assertThat(amended.select("TA", "TA_BUSY")).hasValue(15);
        assertThat(amended.formula("TexUnitBusy").orElseThrow().text()).isEqualTo("sum(TA.MY_EVENT)");
        assertThat(amended.formula("L2CacheHit")).isEmpty();
        assertThat(shipped.select("TA", "MY_EVENT")).isEmpty();
        assertThat(shipped.formula("L2CacheHit")).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"navi21", "sienna_cichlid"})
    void aChipWithAShippedNameAmendsIt(String name) throws IOException {
        Definitions definitions = load(
                "chips: {" + name + ": {family: Mine, constants: {num_cus: 60}}}",
                "families: {mine: {extends: gfx103}}");

        Chip chip = definitions.identify(new Gpu("AMD", "Radeon", 0x73BF)).orElseThrow();

        assertThat(chip.family()).isEqualTo("mine");
        assertThat(chip.constants()).containsEntry("NUM_CUS", 60.0).containsEntry("NUM_SHADER_ENGINES", 4.0);
        assertThat(definitions.blocks("mine")).isEqualTo(definitions.blocks("gfx103"));
    }

    @Test
    void aCommonFormulaMayUseWhatAnyFamilyOrDriverHas() throws IOException {
        Definitions definitions = load("""
                counters:
                  A: &ratio {unit: ratio, formula: "TexUnitBusy + sum(TA.TA_BUSY) / NUM_CUS + sum(TA.16)"}
                  B: *ratio
                  C: {unit: items, formula: "A + sum(`V3D counters`.`cycle-count`)"}
                """);

        assertThat(definitions.commonFormula("b").orElseThrow().text()).startsWith("TexUnitBusy + ");
        assertThat(definitions.commonFormula("c")).isPresent();
    }

    @Test
    void aFileGivenTwiceCountsOnce() throws Exception {
        assertThat(Definitions.load(List.of(samplePath(), samplePath())).meanings())
                .isEqualTo(sample().meanings());
    }
}
