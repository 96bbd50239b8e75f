package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.Value.Status;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueStatusTest {
    private final SmallGpu gpu = new SmallGpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void aMeasuredValueShowsItsRawInputs() {
        Value value = measure("AluShare", () -> gpu.compute(250, 0));
        assertThat(value.asDouble()).isEqualTo(25);
        assertThat(value.status()).isEqualTo(Status.MEASURED);
        assertThat(value.reason()).isEmpty();
        assertThat(value.inputs()).isEqualTo(Map.of("ALU.0", 250.0, "CLOCK.0", 1000.0));
    }

    @Test
    void aZeroDivisorIsUndefined() {
        expect(measure("AluShare", () -> {}), Status.UNDEFINED, Double.NaN, "divides by zero");
    }

    @Test
    void aPercentageOverAHundredIsSuspect() {
        expect(measure("AluShare", () -> gpu.compute(1500, 0)), Status.SUSPECT, 150, "outside 0 to 100");
    }

    @Test
    void aSpanLongEnoughToWrapIsSuspect() {
        gpu.rig.wrapNanos("ALU", 5_000_000);
        assertThat(measure("ALU.0", () -> gpu.draw(4)).status()).isEqualTo(Status.MEASURED);
        expect(measure("ALU.0", () -> gpu.draw(5)), Status.SUSPECT, 0, "wrap");
    }

    @Test
    void theGravestStatusWins() {
        gpu.rig.coverage("ALU", new Coverage(2, List.of(1.0), null));
        expect(measure("AluShare", () -> gpu.compute(100, 0)), Status.ESTIMATED, 10, "part of the copies");
        assertThat(measure("AluShare", () -> gpu.compute(2000, 0)).status()).isEqualTo(Status.SUSPECT);
        expect(
                measure("AluShare", () -> gpu.rig.doubt("ALU.0", Status.MISSING, "taken")),
                Status.MISSING,
                Double.NaN,
                "taken");
    }

    @Test
    void aNarrowTimerThatWrapsGivesTheRightDuration() {
        gpu.mock.wrapTimer(36, Duration.ofMillis(2));
        assertThat(measure("GPUTime", () -> gpu.draw(5)).asDouble()).isEqualTo(5e6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTimerThatJumpsBackIsMissing(boolean narrow) {
        if (narrow) {
            gpu.mock.wrapTimer(36, Duration.ofSeconds(30));
        }
        gpu.draw(50);
        expect(measure("GPUTime", () -> gpu.mock.resetClock()), Status.MISSING, Double.NaN, "jumped back");
    }

    @Test
    void durationsStandInForTimestamps() {
        gpu.rig.withoutTimestamps();
        assertThat(measure("GPUTime", () -> gpu.draw(3)).asDouble()).isEqualTo(3e6);
    }

    @Test
    void aLostContextGivesMissingValues() {
        expect(measure("GPUTime", gpu.mock::loseContext), Status.MISSING, Double.NaN, "lost");
    }

    @Test
    void eachCounterUsesTheDivisorOfItsOwnPass() {
        SampleResult sample = gpu.gpa()
                .measure(gpu.gpa().enable("AluShare", "FetchShare"), pass -> {
                    try (Sample open = pass.beginSample("s")) {
                        for (int i = 0; i <= pass.index(); i++) {
                            gpu.compute(100, 300);
                        }
                    }
                })
                .sample("s");
        assertThat(sample.value("AluShare").asDouble()).isEqualTo(10);
        assertThat(sample.value("FetchShare").asDouble()).isEqualTo(30);
    }

    @Test
    void aSampleThatPassesDisagreeOnIsMissingForThosePassesOnly() {
        Results results = gpu.gpa().measure(gpu.gpa().enable("GPUTime", "ALU.0"), pass -> {
            try (Sample scene = pass.beginSample("scene")) {
                gpu.draw(pass, pass.index() == 0 ? "first" : "second", 1);
                for (int i = 0; i <= pass.index(); i++) {
                    gpu.draw(pass, "repeated", 1);
                }
            }
        });
        assertThat(results.sample("scene/first").value("GPUTime").asDouble()).isEqualTo(1e6);
        expect(results.sample("scene/first").value("ALU.0"), Status.MISSING, Double.NaN, "did not run in pass 1");
        expect(results.sample("scene/second").value("GPUTime"), Status.MISSING, Double.NaN, "did not run in pass 0");
        expect(results.sample("scene/repeated").value("ALU.0"), Status.MISSING, Double.NaN, "ran 2 times in pass 1");
        expect(results.sample("scene").value("ALU.0"), Status.SUSPECT, 0, "did not run alike");
    }

    @Test
    void aDerivedValueCannotBeSummedAcrossSpans() {
        Block.DriverEvent ipc = new Block.DriverEvent("metric-ipc", Unit.RATIO, true, true);
        Block block = new Block("Metrics", 1, Limits.of(1), Coverage.perCopy(1), 0, List.of(ipc));
        gpu.rig.hardware(new Hardware(null, null, List.of(block), Map.of(), ""));
        Results results = gpu.gpa().measure(gpu.gpa().enable("metric-*"), pass -> {
            try (Sample outer = pass.beginSample("outer");
                    Sample inner = pass.beginSample("inner")) {
                gpu.mock.count("Metrics.0", 1.5);
            }
        });
        assertThat(results.sample("outer/inner").value("metric-ipc").asDouble()).isEqualTo(1.5);
        expect(results.sample("outer").value("metric-ipc"), Status.MISSING, Double.NaN, "cannot be summed");
    }

    private Value measure(String counter, Runnable work) {
        return gpu.gpa()
                .measure(gpu.gpa().enable(counter), pass -> {
                    try (Sample sample = pass.beginSample("s")) {
                        work.run();
                    }
                })
                .sample("s")
                .value(counter);
    }

    private static void expect(Value value, Status status, double number, String reason) {
        assertThat(value.status()).isEqualTo(status);
        assertThat((Double) value.asDouble()).isEqualTo((Double) number);
        assertThat(value.reason()).contains(reason);
    }
}
