package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.internal.shared.device.KnownCounters;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CounterInputsTest {
    @Test
    void theQueriesBehindACounterAreFoundThroughOtherFormulas(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                format: 1
                counters:
                  Visible: {unit: items, formula: SamplesPassed}
                  Rate: {unit: ratio}
                families:
                  gfx9:
                    formulas: {Rate: Visible / GPUTime}
                """);
        KnownCounters known = KnownCounters.load(List.of(file));

        assertThat(known.queriesReadBy("rate")).containsOnly(Query.SAMPLES_PASSED, Query.TIME);
        assertThat(known.queriesReadBy("SamplesPassed")).containsOnly(Query.SAMPLES_PASSED);
        assertThat(known.queriesReadBy("TexUnitBusy")).isEmpty();
        try (GpaContext gpa = GpaContext.builder(MockBackend.ofFamily("gfx9"))
                .definitions(file)
                .open()) {
            assertThat(DeviceInspector.queriesReadBy(gpa.counter("Rate")))
                    .containsOnly(Query.SAMPLES_PASSED, Query.TIME);
        }
    }

    @ParameterizedTest
    @CsvSource({"GPU Duration, GPUTime", "PSInvocations, FragmentShaderInvocations", "Samples Passed, SamplesPassed"})
    void aNameFromRenderDocIsAnsweredWithOurs(String theirs, String ours) {
        try (GpaContext gpa = GpaContext.open(MockBackend.generic())) {
            assertThat(gpa.whyUnsupported(theirs))
                    .hasValue("Unknown counter '" + theirs + "'; that is RenderDoc's name for '" + ours + "'.");
        }
    }
}
