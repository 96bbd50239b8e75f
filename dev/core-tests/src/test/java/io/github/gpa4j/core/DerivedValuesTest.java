package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Values that a driver has worked out combine across spans as their family's {@code combine} rules say. */
class DerivedValuesTest {
    private static final String DEVICE = """
            format: 1
            device: {vendor: V, name: N, driver: D}
            queries: [GPUTime]
            family: deriving
            blocks:
              Basic set:
                slots: 2
                derived: true
                listed: true
                names: [Pixels, {name: Clocks, unit: cycles}, {name: Busy, unit: percentage},
                  {name: Stalled, unit: percentage}, {name: Per clock, unit: ratio}]
              Narrow set:
                slots: 1
                mode: narrow
                derived: true
                listed: true
                names: [{name: Clocks, unit: cycles}, {name: Alone, unit: percentage}]
            """;

    private static final String RULES = """
            - {units: [percentage], by: mean, weight: Clocks}
                  - {units: [items, cycles], by: sum}""";

    @TempDir
    private Path folder;

    private MockBackend mock;

    @BeforeEach
    void loadDevice() throws IOException {
        mock = MockBackend.load(Files.writeString(folder.resolve("device.yaml"), DEVICE));
    }

    @Test
    void countsAddAndSharesAreWeighted() throws IOException {
        try (GpaContext gpa = open(RULES)) {
            Results results = gpa.measure(gpa.enable("*"), this::scene);

            SampleResult scene = results.sample("scene");
            assertThat(scene.value("Pixels").asDouble()).isEqualTo(30);
            assertThat(scene.value("Busy").asDouble()).isEqualTo((100 * 10 + 300 * 90 + 100 * 50) / 500.0);
            assertThat(scene.value("Busy").status()).isEqualTo(Status.MEASURED);
            assertThat(scene.value("Busy").inputs()).containsEntry("Basic set.Busy", 66.0);
            assertThat(scene.value("BusyOrStalled").asDouble()).isEqualTo(66 + 5);
            assertThat(results.sample("scene/twice").value("Busy").asDouble()).isEqualTo(80);
        }
    }

    @Test
    void aShareBringsItsWeightIntoItsPass() throws IOException {
        try (GpaContext gpa = open(RULES)) {
            CounterSet busy = gpa.enable("Busy");

            assertThat(busy.passCount()).isOne();
            assertThat(busy.rawCounters(0)).hasSize(2);
            assertThat(gpa.measure(busy, this::scene)
                            .sample("scene")
                            .value("Busy")
                            .asDouble())
                    .isEqualTo(66);
        }
    }

    @Test
    void aValueWithNoRuleOrNoRoomForItsWeightDoesNotCombine() throws IOException {
        try (GpaContext gpa = open(RULES)) {
            SampleResult scene =
                    gpa.measure(gpa.enable("Per clock", "Alone"), this::scene).sample("scene");

            assertThat(scene.value("Per clock").status()).isEqualTo(Status.MISSING);
            assertThat(scene.value("Alone").status()).isEqualTo(Status.MISSING);
        }
    }

    @Test
    void aShareOfNoClocksIsUndefinedUnlessTheDriverGaveOne() throws IOException {
        try (GpaContext gpa = open(RULES)) {
            Results results = gpa.measure(gpa.enable("Busy"), pass -> {
                pass.beginSample("empty").close();
                work(pass, "unweighted", 0, 40);
            });

            assertThat(results.sample("empty").value("Busy").status()).isEqualTo(Status.UNDEFINED);
            assertThat(results.sample("unweighted").value("Busy").asDouble()).isEqualTo(40);
        }
    }

    @Test
    void aDoubtAboutTheWeightIsOneAboutTheShare() throws IOException {
        try (GpaContext gpa = open(RULES)) {
            Results results = gpa.measure(gpa.enable("Busy"), pass -> {
                try (Sample sample = pass.beginSample("wrapped")) {
                    count(100, 10);
                    Rig.of(mock).doubt("Basic set.Clocks", Status.SUSPECT, "it wrapped");
                }
            });

            assertThat(results.sample("wrapped").value("Busy").reason()).isEqualTo("it wrapped");
        }
    }

    @Test
    void aMeanWithoutAWeightIsAFault() {
        assertThatThrownBy(() -> open("- {by: mean}"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("a mean needs a 'weight'");
    }

    private GpaContext open(String rules) throws IOException {
        Path file = Files.writeString(folder.resolve("rules.yaml"), """
                format: 1
                counters:
                  BusyOrStalled: {unit: percentage}
                families:
                  deriving:
                    title: A driver that works its figures out
                    formulas:
                      BusyOrStalled: sum(`*set`.`Busy`) + sum(`*`.`Stalled`)
                    combine:
                      %s
                """.formatted(rules));
        return GpaContext.builder(mock).definitions(file).open();
    }

    private void scene(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            count(100, 10);
            work(sampler, "twice", 300, 90);
            work(sampler, "twice", 100, 50);
        }
    }

    private void work(Sampler sampler, String name, int clocks, int busy) {
        try (Sample sample = sampler.beginSample(name)) {
            count(clocks, busy);
        }
    }

    private void count(int clocks, int busy) {
        mock.count("Clocks", clocks).count("Busy", busy).count("Stalled", 5).count("Pixels", 10);
    }
}
