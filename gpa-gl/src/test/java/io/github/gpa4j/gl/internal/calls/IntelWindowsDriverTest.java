package io.github.gpa4j.gl.internal.calls;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.FakeGl;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The ways in which Intel's Windows driver differs from Mesa's, on a fake, since it cannot run in a test. */
class IntelWindowsDriverTest {
    private final FakeIntelWindows driver = new FakeIntelWindows();
    private final GpaContext gpa = GpaContext.open(FakeGl.backend(
            driver,
            new ContextInfo(
                    "Intel",
                    "Intel(R) Iris(R) Xe Graphics",
                    "4.6.0 - Build 31.0.101.5186",
                    Set.of("GL_INTEL_performance_query"))));

    @AfterEach
    void noErrorOrQueryIsLeft() {
        gpa.close();

        assertThat(driver.errors).isEmpty();
        assertThat(driver.queries).isEmpty();
    }

    @Test
    void theSetBehindTheRawAndThePrivateOneIsListedAlone() {
        assertThat(gpa.rawCounters()).extracting(Counter::group).containsOnly("Render Metrics Basic Gen12");
    }

    @Test
    void unitsComeFromTypesAndNames() {
        Map.of(
                        "GPU Time Elapsed", Unit.NANOSECONDS,
                        "GPU Core Clocks", Unit.CYCLES,
                        "GPU Busy", Unit.PERCENTAGE,
                        "EU Active", Unit.PERCENTAGE,
                        "VS Threads Dispatched", Unit.ITEMS,
                        "GTI Read Throughput", Unit.BYTES)
                .forEach((name, unit) ->
                        assertThat(gpa.counter(name).unit()).as(name).isEqualTo(unit));
    }

    @Test
    void samplesBeyondTheLimitOnQueriesAreMissingAndLeaveNoError() {
        Results results = gpa.measure(gpa.enable("GPUCycles"), pass -> {
            for (int i = 0; i <= FakeIntelWindows.MAX_QUERIES; i++) {
                pass.beginSample("draw " + i).close();
            }
            assertThat(driver.errors).isEmpty();
        });

        assertThat(results.sample("draw 0").value("GPUCycles").asDouble()).isEqualTo(6e9);
        assertThat(results.sample("draw 100").value("GPUCycles").reason()).contains("no performance query");
    }

    @Test
    void allFiveDataTypesAreReadAndCombineOverARepeatedSample() {
        Map<String, Double> expected = Map.of(
                "GPUCycles",
                2 * 6e9,
                "GPUBusy",
                50.0,
                "ShaderActive",
                100 * 12.5 / 50,
                "VSWavefronts",
                2 * 3e9,
                "FetchSize",
                2 * 4096.0,
                "Report Lost",
                2.0);

        SampleResult twice = gpa.measure(gpa.enable(expected.keySet().toArray(String[]::new)), pass -> {
                    pass.beginSample("twice").close();
                    pass.beginSample("twice").close();
                })
                .sample("twice");

        expected.forEach((name, value) -> {
            assertThat(twice.value(name).status()).as(name).isEqualTo(Value.Status.MEASURED);
            assertThat(twice.value(name).asDouble()).as(name).isEqualTo(value);
        });
    }
}
