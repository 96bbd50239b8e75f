package io.github.gpa4j.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.Results;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.MemoryFigures;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorTest {
    @Test
    void theCountingGpuFailsAndItsSavedFileOffersTheSameCounters(@TempDir Path folder) {
        Path saved = folder.resolve("my device.yaml");
        Outcome real = ChildJvm.on(DriverSetup.radeonsi("vega10", Mesa.V25))
                .run(Gpa.class, "doctor", "--save", saved.toString());

        // By the counting rule a draw is 7 primitives, and select 8 of block 11 is read on four engines.
        long primitivesIn = 4 * (11_000_000 + 8_000) + 20 * (1 + 2 + 3);
        assertThat(real.exitCode()).as(real.toString()).isEqualTo(1);
        assertThat(real.out())
                .containsPattern("FAILED +PrimitivesSubmitted +expected 1,000, got 7\n")
                .containsPattern("FAILED +PrimitivesIn +expected 1,000, got " + Unit.ITEMS.format(primitivesIn))
                .containsPattern("ok +Readable")
                .containsPattern("ok +Stable clocks");

        CommandRun simulated = CommandRun.of("doctor", "--device", saved);
        assertThat(simulated.status()).as(simulated.err()).isZero();
        assertThat(simulated.out()).containsPattern("skipped +Stable clocks").contains("0 passed");
        assertThat(offer(simulated.out())).isEqualTo(offer(real.out())).contains("named");
    }

    @Test
    void intelsCountersAreCheckedOnKnownWork() {
        Outcome real = ChildJvm.on(DriverSetup.intel("tgl", Mesa.V25)).run(Gpa.class, "doctor");

        // By the counting rule a draw takes 1,000,000 clocks in 1 ms, and starts 20,000 vertex waves.
        assertThat(real.out())
                .containsPattern("ok +GPUFrequency +expected 100 to 4,000, got 1,000\n")
                .containsPattern("FAILED +VSWavefronts +expected 375 to 3,000, got 20,000\n")
                .containsPattern("ok +Readable")
                .containsPattern("(?i)skipped +CSWavefrontsLaunched +Mesa's Intel drivers");
    }

    @Test
    void saysWhyCountersAreNotOffered() {
        assertThat(CommandRun.of("doctor", "--device", "navi21").out())
                .containsPattern("Not offered: TessellatorBusy, .*\n +because: the driver has no GE2_DIST block")
                .containsPattern("skipped +All +a simulated device draws nothing");
        assertThat(CommandRun.of("doctor", "--device", "navi31").out()).containsPattern("Hardware +none: .*gfx11");
    }

    @Test
    void aFileThatCannotBeSavedIsRefusedBeforeAnyWork(@TempDir Path folder) {
        CommandRun run = CommandRun.of("doctor", "--device", "navi21", "--save", folder.resolve("no/device.yaml"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("its folder does not exist");
    }

    @ParameterizedTest
    @CsvSource({
        "1000, MEASURED, OK",
        "1001, MEASURED, FAILED",
        "0, MEASURED, FAILED",
        "1200, ESTIMATED, OK",
        "2000, ESTIMATED, FAILED",
        "1000, SUSPECT, FAILED",
        "NaN, MISSING, FAILED"
    })
    void onlyAnEstimateMayBeOff(double value, Value.Status status, Check.Outcome outcome) {
        MockBackend mock = MockBackend.of("navi21");
        mock.sample("work").reads("PrimitivesIn", value, status, status == Value.Status.MEASURED ? "" : "scripted");
        try (GpaContext gpa = GpaContext.open(mock)) {
            Results results = gpa.measure(
                    gpa.enable("PrimitivesIn"), pass -> pass.beginSample("work").close());
            Check check = Expectation.exactly("PrimitivesIn", 1000)
                    .judge(results.child("work").value("PrimitivesIn"));
            assertThat(check.outcome()).isEqualTo(outcome);
        }
    }

    @Test
    void moreFreeMemoryThanThereIsFails() {
        assertThat(DeviceChecks.memory(memory(8, 4)).outcome()).isEqualTo(Check.Outcome.OK);
        assertThat(DeviceChecks.memory(memory(4, 8)).outcome()).isEqualTo(Check.Outcome.FAILED);
    }

    private static MemorySnapshot memory(long total, long free) {
        return new MemoryFigures(Map.of(Figure.TOTAL, total, Figure.FREE, free), false, "");
    }

    private static String offer(String output) {
        int start = output.indexOf("Counters\n");
        return output.substring(start, output.indexOf("\n\n", start));
    }
}
