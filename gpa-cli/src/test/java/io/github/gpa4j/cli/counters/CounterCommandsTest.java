package io.github.gpa4j.cli.counters;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CounterCommandsTest {
    @TempDir
    private Path folder;

    private static String succeeding(Object... arguments) {
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    private Path file(String name, String body) throws IOException {
        return Files.writeString(folder.resolve(name), "format: 1\n" + body);
    }

    @Test
    void countersListsWhatTheDeviceOffers() {
        assertThat(succeeding("counters", "--device", "navi21"))
                .contains("simulated", "GPUTime", "TexUnitBusy", "--raw");
        assertThat(succeeding("counters", "--device", "generic"))
                .contains("GPUTime", "gpa doctor")
                .doesNotContain("TexUnitBusy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tex*", "trifiltering", " TextureUnit "})
    void countersTakesAPatternAPartOrAGroup(String pattern) {
        assertThat(succeeding("counters", pattern, "--device", "navi21"))
                .containsPattern("TexTriFilteringPct +percentage +\\w")
                .doesNotContain("L2CacheHit");
    }

    @Test
    void countersListsRawOnesByFlagByDotOrWhenNoOtherMatches() {
        assertThat(succeeding("counters", "--raw", "--device", "navi21")).contains("TA.TA_BUSY", "GL2C.MISS");
        assertThat(succeeding("counters", "ta.*", "--device", "gfx103")).contains("TA.TA_BUSY", "236 raw counters");
        assertThat(succeeding("counters", "TA_BUSY", "--device", "navi21")).contains("Event 15 of the TA block");
    }

    @Test
    void countersSaysWhyNothingMatches() {
        CommandRun lacking = CommandRun.of("counters", "TexUnitBusy", "--device", "navi31");
        CommandRun misspelt = CommandRun.of("counters", "TexUnitBuzy", "--device", "navi21");

        assertThat(lacking.status()).isEqualTo(1);
        assertThat(lacking.out()).contains("TexUnitBusy is not available on");
        assertThat(misspelt.out()).contains("did you mean 'TexUnitBusy'");
    }

    @Test
    void explainGivesMeaningFormulaInputsFamiliesAndDifferences() {
        assertThat(succeeding("explain", "texunitbusy", "--device", "navi21"))
                .startsWith("TexUnitBusy")
                .contains("percentage", "Meaning", "max(TA.TA_BUSY)", "gfx9", "gfx12")
                .containsPattern("Raw inputs .*CPF.CPF_STAT_BUSY")
                .containsPattern("where +\\w+ = ");
        assertThat(succeeding("explain", "TexTriFilteringCount", "--device", "generic"))
                .contains("Not offered", "In gfx103", "Differs");
    }

    @Test
    void explainTakesRawCountersAndRefusesUnknownNames() {
        CommandRun misspelt = CommandRun.of("explain", "TexUnitBuzy", "--device", "navi21");

        assertThat(succeeding("explain", "ta.15", "--device", "navi21")).startsWith("TA.TA_BUSY");
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("did you mean 'TexUnitBusy'");
    }

    @Test
    void explainNeedsNoGpu() {
        Outcome outcome = ChildJvm.on(DriverSetup.noDriver()).run(Gpa.class, "explain", "TexUnitBusy");

        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out()).contains("No device", "max(TA.TA_BUSY)");
    }

    @Test
    void planShowsEachPass() {
        // TA counts two events at once, and GPUTime shares no pass with hardware counters.
        assertThat(succeeding("plan", "GPUTime", "TA.1", "TA.2", "TA.3", "--device", "navi21"))
                .contains("4 counters in 3 passes", "Pass 1 reads 1 raw counter", "Pass 3 reads");
    }

    @Test
    void planFailsOnALackingCounterUnlessToldToLeaveItOut() {
        assertThat(CommandRun.of("plan", "GPUTime", "TexUnitBusy", "--device", "generic")
                        .status())
                .isEqualTo(2);
        assertThat(succeeding("plan", "GPUTime", "TexUnitBusy", "--available", "--device", "generic"))
                .contains("1 counter in 1 pass")
                .containsPattern("Left out +TexUnitBusy");
    }

    @Test
    void checkShowsWhereEachCounterIsOfferedOnTheRealDriver() throws IOException {
        Path file = file("mine.yaml", """
                counters:
                  Anywhere: {unit: items, formula: 2 * VerticesSubmitted}
                  OnRdna2: {unit: items}
                  OnGfx9: {unit: items}
                families:
                  gfx103: {formulas: {OnRdna2: sum(TA.15)}}
                  gfx9: {formulas: {OnGfx9: sum(TA.15)}}
                """);

        Outcome outcome =
                ChildJvm.on(DriverSetup.radeonsi("navi21", Mesa.V25)).run(Gpa.class, "check", file.toString());

        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out())
                .contains("No faults in", "radeonsi")
                .containsPattern("Anywhere +all\\s+OnRdna2 +gfx103\\s+OnGfx9 +gfx9")
                .containsPattern("Anywhere +offered\\s+OnRdna2 +offered\\s+OnGfx9 +OnGfx9 is not available");
    }

    @Test
    void checkPrintsEveryFaultAndFails() throws IOException {
        Path file = file("mine.yaml", "counters:\n  A: {unit: ms, formula: GPUTme}\n");

        CommandRun run = CommandRun.of("check", file, folder.resolve("absent.yaml"), "--device", "generic");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines()).hasSize(3);
        assertThat(run.err()).contains(file + ":3:13: 'unit' must be", file + ":3:26: unknown name", "no such file");
    }

    @Test
    void checkWarnsOfANameThatHidesAShippedOne() throws IOException {
        Path file = file("mine.yaml", "counters: {TexUnitBusy: {unit: items, formula: 2 * VerticesSubmitted}}");

        CommandRun run = CommandRun.of("check", file, "--device", "generic");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains(file + ":2:12: warning: 'TexUnitBusy' hides the shipped counter");
        assertThat(run.out()).containsPattern("TexUnitBusy +all");
    }

    @Test
    void checkFindsAFormulaThatDoesNotComeToOneValue() throws IOException {
        CommandRun run = CommandRun.of(
                "check", file("mine.yaml", "counters: {A: {unit: items, formula: 2 * TA.15}}"), "--device", "generic");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("The formula of A gives a value for each copy", "gfx103");
    }

    @Test
    void aWholeNewFamilyServesEveryCommandAndItsTextCannotDriveTheTerminal() throws IOException {
        Path file = file("mine.yaml", """
                counters:
                  Work: {unit: items, group: "G\\e[2J", summary: "Done\\e[2J"}
                families:
                  acme:
                    title: Acme
                    blocks: {CORE: {copies: 2, events: 4, slots: 1}}
                    events: {CORE: {ADDS: 1, LOADS: 2}}
                    formulas: {Work: sum(CORE.ADDS + CORE.LOADS)}
                """);

        assertThat(succeeding("plan", "work", "--device", "acme", "--definitions", file))
                .contains("1 counter in 2 passes");
        assertThat(succeeding("check", file, "--device", "acme")).containsPattern("Work +offered");
        for (String command : List.of("counters", "explain")) {
            assertThat(succeeding(command, "work", "--device", "acme", "--definitions", file))
                    .contains("Done\\x1b[2J")
                    .doesNotContain("\u001b");
        }
    }
}
