package io.github.gpa4j.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code gpa run} as a process, with the agent that was packaged into it. */
@Timeout(300)
class RunCommandIT {
    private static final DriverSetup DRIVER = DriverSetup.llvmpipe(Mesa.V22);
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @Test
    void aGameIsRecordedAndItsStatusPassedOn() {
        Path file = folder.resolve("my game, 100%41.gpa");
        List<String> command = java(Gpa.class, "run", "--out", file.toString(), "--counters", "GPUTime,TexUnitBusy");
        command.addAll(java(Game.class, "5", "--out", "two words", "@file"));

        Outcome outcome = ChildJvm.on(DRIVER).runCommand(command);

        assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(7);
        assertThat(outcome.out()).isEqualToIgnoringNewLines("[5, --out, two words, @file]");
        assertThat(outcome.err()).contains("TexUnitBusy is left out", "glClear");
        assertThat(CommandRun.of("report", file, "--calls", "--format", "csv").out())
                .startsWith("function,calls")
                .contains("\nglClear,5,");
    }

    @Test
    void aGameMayTakeItsLibrariesFromTheRunnableJar() {
        Path target = Project.root().resolve("gpa-cli/target");
        assumeTrue(Files.exists(target.resolve("gpa.jar")), "a quick build makes no runnable jar");
        String jar = target.resolve("gpa.jar").toString();
        String classPath = jar + File.pathSeparator + target.resolve("test-classes");

        Outcome outcome = ChildJvm.on(DRIVER)
                .runCommand(List.of(
                        JAVA, "-jar", jar, "run", "--full", "--", JAVA, "-cp", classPath, Game.class.getName(), "5"));

        assertThat(outcome.err()).containsPattern("glClear +5 ").doesNotContain("detached");
    }

    @Test
    void aMissingCommandIsNamed() {
        CommandRun run = CommandRun.of("run", "--", folder.resolve("absent"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Cannot start", "absent");
    }

    @Test
    void aGameBehindAScriptIsSteeredAndGivesItsSummaryWhenTheCommandIsSignalled() throws Exception {
        Path log = folder.resolve("log");
        List<String> command = java(Gpa.class, "run", "--paused", "--", "sh", "-c", "\"$@\"; exit", "launcher");
        command.addAll(java(Game.class, "" + Integer.MAX_VALUE));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(log.toFile());
        builder.environment().putAll(DRIVER.environment());
        Process gpa = builder.start();
        try {
            while (!Files.readString(log).contains("profiling process")) {
                assertThat(gpa.isAlive()).as(Files.readString(log)).isTrue();
                Thread.sleep(50);
            }
            assertThat(CommandRun.of("control", gpa.pid(), "resume").out()).contains("Interval 1 has begun.");
            while (!CommandRun.of("control", gpa.pid(), "status").out().contains("glClear")) {
                Thread.sleep(50);
            }

            gpa.toHandle().destroy();

            assertThat(gpa.waitFor()).isEqualTo(128 + 15);
            assertThat(Files.readString(log)).contains("glClear");
        } finally {
            gpa.descendants().forEach(ProcessHandle::destroyForcibly);
            gpa.destroyForcibly();
        }
    }

    private static List<String> java(Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(JAVA, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return command;
    }
}
