package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Needs;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class GpaTest {
    private static final String SAMPLE = Project.root()
            .resolve("gpa-report/src/test/resources/formats/version-1.gpa")
            .toString();
    private static final List<String[]> COMMANDS = List.of(
            new String[] {"counters", "--device", "generic"},
            new String[] {"compare", SAMPLE, SAMPLE},
            new String[] {"report", SAMPLE, "--format", "csv"});

    private static CommandRun run(CommandLine command, String refusal, String... arguments) {
        OutputStream refusing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(refusal);
            }
        };
        StringWriter err = new StringWriter();
        int status = Gpa.executeInto(refusing, command.setErr(new PrintWriter(err)), arguments);
        return new CommandRun(status, "", err.toString().strip());
    }

    @Test
    void aFullDiskFailsEveryCommand() {
        assertThat(COMMANDS)
                .map(arguments -> run(Gpa.commandLine(), "No space left on device", arguments))
                .containsOnly(new CommandRun(2, "", "gpa: The output is incomplete: No space left on device."));
    }

    @Test
    void aReaderThatHasHadEnoughIsNoFailure() {
        assertThat(COMMANDS)
                .map(arguments -> run(Gpa.commandLine(), "Broken pipe", arguments))
                .containsOnly(new CommandRun(0, "", ""));
    }

    @Test
    void aFaultOfOursKeepsItsStackTrace() {
        Runnable failing = () -> {
            throw new IllegalStateException("slot 3 is taken");
        };
        CommandLine command = Gpa.commandLine().addSubcommand("fail", CommandSpec.wrapWithoutInspection(failing));

        assertThat(run(command, "", "fail").err()).contains("slot 3 is taken", "at " + GpaTest.class.getName());
    }

    @Test
    void anErrorOfTheJvmIsNotTakenForAFailedCheck() {
        for (Error error : List.of(new OutOfMemoryError(), new UnsatisfiedLinkError("no lwjgl"))) {
            Runnable failing = () -> {
                throw error;
            };
            CommandLine command = Gpa.commandLine().addSubcommand("fail", CommandSpec.wrapWithoutInspection(failing));

            CommandRun run = run(command, "", "fail");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).containsAnyOf("-Xmx", "no lwjgl");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void progressGoesByStandardErrorAlone(@TempDir Path folder) {
        String report = "\"$JAVA\" -XX:TieredStopAtLevel=1 " + Gpa.class.getName() + " report \"$SAMPLE\" ";
        String both = report + "--format csv >\"$OUT\" && " + report + "-o /dev/null 2>\"$OUT.log\"";

        String screen = ChildJvm.on(DriverSetup.inherited())
                .env(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .env("CLASSPATH", System.getProperty("java.class.path"))
                .env("SAMPLE", SAMPLE)
                .env("OUT", folder.resolve("out").toString())
                .env("SHELL", "/bin/sh")
                .runCommand(List.of(Needs.program("script").toString(), "-qec", both, "/dev/null"))
                .succeeded()
                .out();

        assertThat(screen).contains("\rReading version-1.gpa");
        assertThat(folder.resolve("out")).content().startsWith("frame,");
        assertThat(folder.resolve("out.log")).content().contains("warning").doesNotContain("\r");
    }
}
