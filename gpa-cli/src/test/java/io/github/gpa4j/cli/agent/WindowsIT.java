package io.github.gpa4j.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Needs;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command on a Windows JVM under Wine, whose WGL draws with llvmpipe. No Windows driver takes part. */
class WindowsIT {
    private static final Path TARGET = Project.root().resolve("gpa-cli/target");

    /** The X server must outlive Wine's own background processes. */
    private static final String RUN = """
            wine "$@"; status=$?; wineserver -w; exit $status
            """;

    /** Wine turns the signal into Ctrl-C. As from a console, both the command and its game get it. */
    private static final String INTERRUPT = """
            set -m
            wine "$@" >"$LOG" &
            until grep -qs drew "$LOG" || ! kill -0 $!; do sleep 0.1; done
            kill -INT $! $(pgrep -f "^Z:.*-javaagent.* $LOG")
            wait $!; cat "$LOG"; wineserver -w
            """;

    @TempDir
    Path folder;

    @Test
    void theDoctorsSessionsGiveTheCountsOfKnownWorkThroughWgl() {
        Outcome outcome = gpa(RUN, "doctor").succeeded();

        assertThat(outcome.out()).contains("llvmpipe", "VerticesSubmitted").doesNotContain("FAIL");
    }

    @Test
    void aGameIsRecordedAndReportedUnderAnAwkwardPath() throws IOException {
        Path recording = Files.createDirectory(folder.resolve("my games")).resolve("run 1.gpa");
        List<String> run = new ArrayList<>(
                List.of("run", "--out", windows(recording), "--counters", "GPUTime,PrimitivesSubmitted"));
        run.addAll(game("20"));

        Outcome played = gpa(RUN, run.toArray(String[]::new)).succeeded();
        Outcome report = gpa(RUN, "report", windows(recording), "--calls", "--format", "csv")
                .succeeded();

        assertThat(played.err()).contains("PrimitivesSubmitted").doesNotContain("detached");
        assertThat(report.out()).contains("\nglClear,20,", "\nglVertex2f,60,");
        assertThat(CommandRun.of("report", recording).out()).contains("GPUTime", "llvmpipe");
    }

    @Test
    void afterCtrlCAGameThatIsSlowToQuitStillSavesAndGivesItsSummary() {
        List<String> run = new ArrayList<>(List.of("run", "--full"));
        run.addAll(game("2000", folder.resolve("log").toString()));

        Outcome outcome = gpa(INTERRUPT, run.toArray(String[]::new));

        assertThat(outcome.out()).as("%s", outcome).contains("saved");
        assertThat(outcome.out().lines()).hasSizeLessThan(2000);
        assertThat(outcome.err()).contains("glClear");
    }

    private Outcome gpa(String script, String... arguments) {
        assumeTrue(Files.exists(TARGET.resolve("gpa.jar")), "a quick build makes no runnable jar");
        Needs.program("wine");
        List<String> command = new ArrayList<>(List.of("bash", "-c", script, "bash"));
        command.addAll(List.of(java(), "-XX:TieredStopAtLevel=1", "-jar", windows(TARGET.resolve("gpa.jar"))));
        command.addAll(List.of(arguments));
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .underXvfb()
                .env("WINEPREFIX", DriverSetup.cache().resolve("wine").toString())
                .env("WINEDEBUG", "-all")
                // No .NET and no browser to install, and no PoCL, whose signal handlers break Wine's.
                .env("WINEDLLOVERRIDES", "mscoree=;mshtml=;opencl=")
                .env("LOG", folder.resolve("log").toString())
                .runCommand(command);
    }

    private static List<String> game(String... arguments) {
        String classPath = windows(TARGET.resolve("gpa.jar")) + ";" + windows(TARGET.resolve("test-classes"));
        List<String> command = new ArrayList<>(
                List.of("--", java(), "-XX:TieredStopAtLevel=1", "-cp", classPath, WindowGame.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    private static String java() {
        return windows(Needs.file(DriverSetup.cache().resolve("java-windows/Library/lib/jvm/bin/java.exe")));
    }

    private static String windows(Path path) {
        return "Z:" + path.toString().replace('/', '\\');
    }
}
