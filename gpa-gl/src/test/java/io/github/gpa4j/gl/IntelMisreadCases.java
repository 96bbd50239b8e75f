package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import org.junit.jupiter.api.Test;

/** A driver that reads the GPU's reports in the wrong layout. */
class IntelMisreadCases extends OnIntel {
    @Test
    void noMetricIsTrustedButTimesAndStatisticsAre() {
        SampleResult scene = gpa.measure(gpa.enable("*"), this::scene).sample("scene");

        assertThat(gpa.counters())
                .filteredOn(counter -> counter.intrusive() && !counter.group().startsWith("Pipeline Statistics"))
                .extracting(Counter::name)
                .hasSizeGreaterThan(100)
                .allMatch(name -> scene.value(name).status().compareTo(Value.Status.SUSPECT) >= 0);
        assertThat(scene.value("GPUBusy").reason()).contains("wrong layout");
        assertThat(scene.value("GPUCycles").reason()).contains("wrong layout");
        assertThat(scene.value("GPUTime").status()).isEqualTo(Value.Status.MEASURED);
        assertThat(scene.value("VerticesSubmitted").asDouble()).isEqualTo(6 * 8);
    }
}
