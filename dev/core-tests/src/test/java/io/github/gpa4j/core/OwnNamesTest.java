package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A shipped name stands in here for one that a later release ships after a user has taken it. */
class OwnNamesTest {
    private static final String HIT_RATE = "L2CacheHit";

    @TempDir
    private Path folder;

    private GpaContext open(MockBackend mock, String body) throws IOException {
        return GpaContext.builder(mock)
                .definitions(Files.writeString(folder.resolve("mine.yaml"), "format: 1\n" + body))
                .open();
    }

    private static SampleResult measure(GpaContext gpa, Runnable work, String... counters) {
        return gpa.measure(gpa.enable(counters), pass -> {
                    try (Sample sample = pass.beginSample("s")) {
                        work.run();
                    }
                })
                .sample("s");
    }

    @Test
    void aCounterOfTheUsersWinsForThemButNotInShippedFormulas() throws IOException {
        MockBackend mock = MockBackend.generic();
        try (GpaContext gpa = open(mock, """
                counters:
                  VerticesSubmitted: {unit: ratio, summary: Mine., formula: 7 * PrimitivesSubmitted}
                  Twice: {unit: items, formula: 2 * VerticesSubmitted}
                """)) {
            SampleResult sample =
                    measure(gpa, () -> mock.count("VerticesSubmitted", 300).count("PrimitivesSubmitted", 100), "*");

            assertThat(sample.value("VerticesSubmitted").asDouble()).isEqualTo(700);
            assertThat(sample.value("Twice").asDouble()).isEqualTo(1400);
            assertThat(sample.value("VerticesPerPrimitive").asDouble()).isEqualTo(3);
            assertThat(gpa.counters())
                    .filteredOn(counter -> counter.name().equals("VerticesSubmitted"))
                    .extracting(Counter::summary)
                    .containsExactly("Mine.");
        }
    }

    @Test
    void aCounterOfTheUsersNeverFallsBackOnTheShippedFormula() throws IOException {
        try (GpaContext gpa = open(MockBackend.ofFamily("gfx103"), """
                counters: {L2CacheHit: {unit: items}, Num_Cus: {unit: items}}
                families: {gfx9: {formulas: {L2CacheHit: 1, Num_Cus: 1}}}
                """)) {
            assertThat(gpa.supports(HIT_RATE)).isFalse();
            assertThat(gpa.supports("Num_Cus")).isFalse();
        }
    }

    @Test
    void aTermOfTheUsersLeavesShippedFormulasAloneUnlessItIsMeantToReplace() throws IOException {
        String own = "counters: {Mine: {unit: items}}\nfamilies: {gfx103: {terms: {%s: 4}, formulas: {Mine: %<s}}}";
        String replacing = "counters: {Mine: {unit: items}}\nfamilies: {gfx103: {formulas: {%s: 4, Mine: %<s}}}";

        assertThat(busyAndMine(own)).containsExactly(2 * 100 / 10.0, 4.0);
        assertThat(busyAndMine(replacing)).containsExactly(2 * 100 / 4.0, 4.0);
    }

    private List<Double> busyAndMine(String template) throws IOException {
        MockBackend mock = MockBackend.ofFamily("gfx103");
        try (GpaContext gpa = open(mock, String.format(Locale.ROOT, template, "busyCycles"))) {
            SampleResult sample = measure(
                    gpa, () -> mock.count("TA.TA_BUSY", 0, 2).count("CPF.CPF_STAT_BUSY", 10), "TexUnitBusy", "Mine");
            return List.of(
                    sample.value("TexUnitBusy").asDouble(), sample.value("Mine").asDouble());
        }
    }

    @Test
    void aFamilyOfTheUsersTakesThePlaceOfAShippedOne() throws IOException {
        MockBackend mock = MockBackend.ofFamily("gfx12");
        try (GpaContext gpa = open(mock, """
                families:
                  gfx12:
                    title: Mine
                    blocks: {CACHE: {events: 2, slots: 2}}
                    formulas: {L2CacheHit: CACHE.1}
                """)) {
            assertThat(measure(gpa, () -> mock.count("CACHE.1", 40), HIT_RATE)
                            .value(HIT_RATE)
                            .asDouble())
                    .isEqualTo(40);
            assertThat(gpa.supports("TexUnitBusy")).isFalse();
        }
    }

    @Test
    void anInheritedShippedFormulaThatCannotBeWorkedOutIsOnlyNotOffered() throws IOException {
        try (GpaContext gpa = open(
                MockBackend.ofFamily("next"),
                "families: {next: {extends: gfx103, blocks: {X: {events: 1, slots: 1}}}}")) {
            assertThat(gpa.whyUnsupported("TexUnitBusy")).get().asString().contains("no TA block");
        }
    }

    @Test
    void aFamilyWithoutDefinitionsIsNamed() {
        MockBackend mock = MockBackend.of("navi21");
        Block block = new Block("TA", 1, Limits.of(1), Coverage.perCopy(1), 0, List.of());
        Rig.of(mock).hardware(new Hardware("gfx1003", null, List.of(block), Map.of(), ""));

        try (GpaContext gpa = GpaContext.open(mock)) {
            assertThat(gpa.whyUnsupported("TexUnitBusy")).get().asString().contains("family 'gfx1003'", "gfx103");
        }
    }

    @Test
    void aFormulaOfAThousandEventsIsMeasuredInASessionAndInFrames() throws IOException {
        MockBackend mock = MockBackend.ofFamily("wide");
        String events = IntStream.range(0, 1000).mapToObj(i -> "B." + i).collect(Collectors.joining(","));
        try (GpaContext gpa = open(mock, """
                counters: {Most: {unit: items}}
                families: {wide: {title: W, blocks: {B: {events: 1000, slots: 2}}, formulas: {Most: 'max(%s)'}}}
                """.formatted(events))) {
            assertThat(measure(gpa, () -> mock.count("B.777", 5), "Most")
                            .value("Most")
                            .asDouble())
                    .isEqualTo(5);

            FrameProfiler profiler = gpa.profileFrames(
                    gpa.enable("Most"),
                    FrameOptions.defaults().withHardwareInterval(1).withStatisticsWindow(500));
            for (int frame = 0; frame < 1000; frame++) {
                try (Sample sample = profiler.beginSample("s")) {
                    mock.count("B.777", 5);
                }
                profiler.endFrame();
                profiler.poll(unused -> {});
            }
            assertThat(profiler.statistics().of("s", "Most").median()).isEqualTo(5);
        }
    }
}
