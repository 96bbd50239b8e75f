package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ResultsTest {
    private final SmallGpu gpu = new SmallGpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void aPathSplitsAtSlashesAndAChildIsLiteral() {
        Results results = measure("GPUTime");
        assertThat(results.sample("scene").child("a/b").count()).isEqualTo(2);
        assertThat(results.findSample("scene/a/b")).isEmpty();
        assertThatThrownBy(() -> results.sample("scen")).hasMessageContaining("did you mean 'scene'");
    }

    @Test
    void aCounterThatIsNotEnabledIsMissingAndAMisspeltOneThrows() {
        SampleResult scene = measure("GPUTime").sample("scene");
        assertThat(scene.value("VerticesSubmitted").reason()).contains("not enabled");
        assertThatThrownBy(() -> scene.value("GPUTim")).hasMessageContaining("did you mean 'GPUTime'");
    }

    @Test
    void theTableShowsTheTreeWithUnitsAndDoubts() {
        assertThat(measure("GPUTime", "AluShare").toString()).isEqualTo("""
                        Sample      CPU time  GPUTime     AluShare
                        scene           0 ns  5.00 ms  [1] ?120.0%
                          a/b (x2)      0 ns  4.00 ms        [2] -
                        [1] suspect: a percentage outside 0 to 100
                        [2] undefined: the formula divides by zero
                        These values are simulated.
                        """);
    }

    @Test
    void manyCountersGetARowEach() {
        assertThat(measure("*").toString()).containsPattern("\nVerticesSubmitted +500 +400\n");
    }

    @Test
    void resultsRecordWhetherTheClocksWereStableAndClosingRestoresThem() {
        Rig rig = Rig.of(MockBackend.generic());
        try (GpaContext gpa = GpaContext.builder(rig).stableClocks(true).open()) {
            DeviceInspector.tryStableClocks(gpa);
            assertThat(rig.clocksHeld()).isTrue();
            assertThat(gpa.measure(gpa.enable(), pass -> {}).clocks().stable()).isTrue();
        }
        assertThat(rig.clocksHeld()).isFalse();
        assertThat(measure("GPUTime").clocks().reason()).contains("not asked for");
    }

    private Results measure(String... counters) {
        Sampler sampler = gpu.gpa().sampler();
        gpu.draw(sampler, "before any pass", 9);
        return gpu.gpa().measure(gpu.gpa().enable(counters), pass -> {
            gpu.draw(9);
            try (Sample scene = sampler.beginSample("scene")) {
                gpu.draw(sampler, "a/b", 2);
                gpu.draw(1);
                gpu.compute(1200, 0);
                gpu.draw(sampler, "a/b", 2);
            }
        });
    }
}
