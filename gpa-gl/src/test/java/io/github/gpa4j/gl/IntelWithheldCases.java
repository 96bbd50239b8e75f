package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.SampleResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A kernel that hides the metric sets, or has lent the hardware to another program. */
class IntelWithheldCases extends OnIntel {
    private static final Path STANDARD_INPUT = Path.of("/proc/self/fd/0");

    @Test
    void thereArePortableCountersAndAReasonAndStandardInputStaysOpen() throws IOException {
        String reason = System.getenv("COUNTING_INTEL_OA").equals("hidden")
                ? "sysctl dev.i915.perf_stream_paranoid=0"
                : "close the other program";
        Path input = Files.readSymbolicLink(STANDARD_INPUT);

        for (int attempt = 0; attempt < 2; attempt++) {
            try (GpaContext fresh = GpaContext.open(GlBackend.current())) {
                SampleResult scene =
                        fresh.measure(fresh.enable("*"), this::scene).sample("scene");

                assertThat(scene.value("GPUTime").asDouble()).isEqualTo(6e6);
                assertThat(scene.value("VerticesSubmitted").asDouble()).isEqualTo(6 * 8);
                assertThat(scene.value("N vertices submitted").asDouble()).isEqualTo(6 * 8);
                assertThat(fresh.whyUnsupported("GPUBusy").orElseThrow()).contains(reason);
                assertThat(fresh.whyUnsupported("TexUnitBusy").orElseThrow()).contains(reason);
                assertThat(fresh.whyUnsupported("EU Active").orElseThrow()).contains(reason);
            }
        }

        assertThat(Files.readSymbolicLink(STANDARD_INPUT)).isEqualTo(input);
    }
}
