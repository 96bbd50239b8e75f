package io.github.gpa4j.cl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Devices whose event times are, or are not, in nanoseconds. */
class DeviceClockTest {
    private final FakeCl cl = new FakeCl();

    @ParameterizedTest
    @CsvSource({"1,MEASURED", "41.667,SUSPECT", "0.01,SUSPECT"})
    void theFirstSampleIsAlreadyJudged(double tick, Status expected) {
        cl.tick = tick;
        cl.idle = (long) (1e6 / tick);
        ClBackend backend = cl.backend();
        try (GpaContext gpa = GpaContext.open(backend)) {
            SampleResult sample = run(gpa, backend);

            assertThat(sample.value("GPUTime").status()).isEqualTo(expected);
            assertThat(sample.value("StartDelay").status()).isEqualTo(expected);
        }
        assertThat(cl.liveEvents()).isZero();
        assertThat(cl.queueReferences).isZero();
    }

    @Test
    void withoutTimesOnMarkersTheAddedEventsShowIt() {
        cl.tick = 125 / 3.0;
        cl.markersTimed = false;
        ClBackend backend = cl.backend();
        try (GpaContext gpa = GpaContext.open(backend)) {
            run(gpa, backend);
            cl.now += 1_000_000;

            assertThat(run(gpa, backend).value("GPUTime").reason()).contains("not in nanoseconds");
        }
    }

    private SampleResult run(GpaContext gpa, ClBackend backend) {
        return gpa.measure(gpa.enable("GPUTime", "StartDelay"), pass -> {
                    try (Sample sample = pass.beginSample("kernel")) {
                        cl.run(backend, 1_000);
                    }
                })
                .sample("kernel");
    }
}
