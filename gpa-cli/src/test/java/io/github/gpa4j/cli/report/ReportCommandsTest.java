package io.github.gpa4j.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.Recorder;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandsTest {
    private static final Path SAMPLE = Project.root().resolve("gpa-report/src/test/resources/formats/version-1.gpa");

    @TempDir
    private Path folder;

    private Path record(String name, int micros) throws IOException {
        Path file = folder.resolve(name);
        MockBackend gpu = MockBackend.generic();
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"));
                Recorder recorder = Recorder.toFile(gpa, file)) {
            for (int frame = 0; frame < 10; frame++) {
                try (Sample scene = profiler.beginSample("scene")) {
                    gpu.elapse(Duration.ofNanos(1000L * micros));
                }
                gpu.swapBuffers();
                profiler.endFrame();
                profiler.await(Duration.ofMinutes(1), recorder);
            }
        }
        return file;
    }

    @Test
    void printsEachFormatAndWarnsOnStandardError() {
        assertThat(CommandRun.of("report", SAMPLE).out()).startsWith("Device:");
        assertThat(CommandRun.of("report", SAMPLE, "--format", "trace").out()).contains("\"traceEvents\"");
        assertThat(CommandRun.of("report", SAMPLE, "--format", "HTML").out()).endsWith("</html>\n");

        CommandRun calls = CommandRun.of("report", SAMPLE, "--calls", "--format", "csv");
        assertThat(calls.status()).isZero();
        assertThat(calls.out()).startsWith("function,calls,").hasLineCount(3);
        assertThat(calls.err()).contains("gpa: warning: The recorder dropped 1");
    }

    @Test
    void theEndingOfTheOutputChoosesTheFormatUnlessOneIsGiven() {
        Path page = folder.resolve("Game.HTML");

        assertThat(CommandRun.of("report", SAMPLE, "--out", page).out()).isEmpty();
        assertThat(page).content().startsWith("<!DOCTYPE html>").contains("The MIT License", "Leon Sorokin");
        CommandRun.of("report", SAMPLE, "--out", page, "--format", "csv");
        assertThat(page).content().startsWith("frame,");
    }

    @Test
    void whatCannotBeDoneExitsTwoAndLeavesNoFile() throws IOException {
        Path game = record("game.gpa", 1000);
        Path foreign = Files.writeString(folder.resolve("notes.txt"), "hello");
        Path out = folder.resolve("out.csv");

        assertRefused("notes.txt is not a gpa4j recording", "report", foreign, "--out", out);
        assertRefused("none.gpa does not exist", "report", folder.resolve("none.gpa"));
        assertRefused("is a folder", "report", folder);
        assertRefused("is a folder", "report", game, "--out", folder);
        assertRefused("its folder does not exist", "report", game, "--out", folder.resolve("no/out.csv"));
        assertRefused("over its own recording", "report", game, "--out", folder.resolve("./game.gpa"));
        assertRefused(".gpa names a recording", "report", SAMPLE, "--out", game);
        assertRefused("holds no GL call statistics", "report", game, "--calls", "--out", out);
        assertRefused("as text or csv", "report", SAMPLE, "--calls", "--format", "html");
        assertRefused("notes.txt is not a gpa4j recording", "compare", game, foreign);
        assertRefused("ends in .html", "compare", game, game, "--out", folder.resolve("changes.CSV"));
        for (String threshold : List.of("0.05", "-5%", "NaN%", "1,000%", "")) {
            assertRefused("such as 5%", "compare", game, game, "--max-regression=" + threshold);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.gpa", "notes.txt");
    }

    private static void assertRefused(String message, Object... arguments) {
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("gpa: ").contains(message);
    }

    @Test
    void compareExitsOneOnlyForARegression() throws IOException {
        Path old = record("old.gpa", 1000);
        Path slower = record("new.gpa", 1070);

        CommandRun run = CommandRun.of("compare", old, slower, "--max-regression", "5%");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("REGRESSED +scene +GPUTime +1.00 ms +1.07 ms +\\+7.0%");
        assertThat(CommandRun.of("compare", old, slower, "--max-regression", "7,5%")
                        .status())
                .isZero();
        assertThat(CommandRun.of("compare", old, slower, "--only", "CPUTime").status())
                .isZero();
        assertThat(CommandRun.of("compare", slower, old).status()).isZero();
    }

    @Test
    void compareTakesAFolderOfRunsForEachBuild() throws IOException {
        Path old = Files.createDirectory(folder.resolve("old"));
        Path now = Files.createDirectory(folder.resolve("new"));
        Files.writeString(old.resolve("._a.gpa"), "not a recording");
        Files.writeString(old.resolve("a.gpa.log"), "not a recording");
        assertRefused("holds no .gpa file", "compare", old, now);

        record("old/a.gpa", 1000);
        record("old/b.gpa", 1010);
        Path slow = record("new/a.gpa", 1300);
        record("new/b.gpa", 1310);
        CommandRun run = CommandRun.of("compare", old, now);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("between runs", "from 2 old and 2 new");
        assertThat(CommandRun.of("compare", old, slow).out()).contains("from 2 old and 1 new");
        assertThat(CommandRun.of("compare", now, old).status()).isZero();
    }

    @Test
    void pipedOutputIsUtf8WhateverTheLocale() {
        Outcome outcome = ChildJvm.on(DriverSetup.inherited())
                .env("LC_ALL", "C")
                .property("file.encoding", "US-ASCII")
                .property("user.language", "tr")
                .run(Gpa.class, "report", SAMPLE.toString(), "--format", "csv")
                .succeeded();

        assertThat(outcome.out())
                .contains("cie\u0144")
                .isEqualTo(CommandRun.of("report", SAMPLE, "--format", "csv").out());
    }
}
