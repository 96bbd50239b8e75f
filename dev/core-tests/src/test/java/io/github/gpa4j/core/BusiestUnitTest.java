package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.SampleScript;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A dispatch always has waves in flight, so {@code CSBusy} is 99% here whatever its limit is. */
class BusiestUnitTest {
    private final MockBackend gpu = MockBackend.of("vega10");
    private final GpaContext gpa = GpaContext.open(gpu);
    private final FrameProfiler profiler = gpa.profileFrames(
            gpa.enable("CSBusy", "CSVALUBusy", "MemUnitBusy"),
            FrameOptions.defaults().withHardwareInterval(1));
    private final SampleScript dispatch = gpu.sample("dispatch").reads("CSBusy", 99);

    @AfterEach
    void close() {
        gpa.close();
    }

    private Optional<String> busiestAfter(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            profiler.beginSample("dispatch").close();
            profiler.endFrame();
            profiler.await(Duration.ofMinutes(1), done -> {});
        }
        return profiler.statistics().busiestUnit("dispatch");
    }

    @Test
    void aThroughputIsNamedAndTheStageIsNot() {
        dispatch.reads("CSVALUBusy", 85).reads("MemUnitBusy", 59);

        assertThat(busiestAfter(8)).hasValue("vector ALUs in compute shaders (CSVALUBusy 85.0%)");
    }

    @Test
    void twoLimitsAreBothNamedAndAnEstimateIsMarked() {
        dispatch.reads("CSVALUBusy", 72).reads("MemUnitBusy", 93, Value.Status.ESTIMATED, "half the chip");

        assertThat(busiestAfter(8))
                .hasValue("memory unit (MemUnitBusy ~93.0%) and vector ALUs in compute shaders (CSVALUBusy 72.0%)");
    }

    @Test
    void aSuspectShareIsLeftOutAndALowOneIsNotBlamed() {
        dispatch.reads("CSVALUBusy", 95, Value.Status.SUSPECT, "implausible").reads("MemUnitBusy", 20);

        assertThat(busiestAfter(8)).hasValue("memory unit (MemUnitBusy 20.0%), too low to be the limit alone");
    }

    @Test
    void aFewBusyFramesDoNotOutweighTheTypicalOne() {
        dispatch.reads("CSVALUBusy", 100).reads("MemUnitBusy", 62);
        busiestAfter(12);
        dispatch.reads("CSVALUBusy", 50);

        assertThat(busiestAfter(24)).hasValue("memory unit (MemUnitBusy 62.0%)");
    }

    @Test
    void aStageAloneNamesNothing() {
        dispatch.missing("CSVALUBusy").missing("MemUnitBusy");

        assertThat(busiestAfter(8)).isEmpty();
    }
}
