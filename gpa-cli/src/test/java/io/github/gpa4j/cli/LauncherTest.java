package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real script in a pretend clone, with stand-ins for Maven and Java that say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path clone;
    private Path source;
    private Path link;

    @BeforeEach
    void makeClone() throws IOException {
        clone = folder.toRealPath().resolve("my clone");
        source = write(clone.resolve("gpa-cli/src/main/A.java"), "");
        write(clone.resolve("counter-defs/src/main/a.yaml"), "");
        write(clone.resolve("pom.xml"), "");
        write(clone.resolve("gpa-cli/pom.xml"), "");
        write(clone.resolve("gpa"), Files.readString(Project.root().resolve("gpa")));
        write(folder.resolve("bin/mvn"), "#!/bin/sh\necho chatter\ntouch gpa-cli/target/gpa.jar\n");
        write(folder.resolve("bin/java"), "#!/bin/sh\nprintf '[%s]' \"$@\"\nexit 7\n");
        Files.createSymbolicLink(folder.resolve("bin/first link"), Path.of("../my clone/gpa"));
        link = Files.createSymbolicLink(folder.resolve("second link"), folder.resolve("bin/first link"));
    }

    @Test
    void buildsOnceAndPassesArgumentsAndStatusThrough() {
        String call = "[-jar][" + clone.resolve("gpa-cli/target/gpa.jar") + "][shader][a b.frag][*]";

        Outcome first = run();
        assertThat(first.out()).endsWith(call).doesNotContain("chatter");
        assertThat(first.err()).isEqualTo("gpa: building...\n");
        assertThat(run()).isEqualTo(new Outcome(7, first.out(), ""));
    }

    @Test
    void buildsAgainAfterAnEditAndShowsAFailure() throws IOException {
        run();
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
        write(folder.resolve("bin/mvn"), "#!/bin/sh\necho 'A.java: error'\nexit 1\n");

        Outcome outcome = run();
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("A.java: error", "the build failed");
    }

    private Outcome run() {
        return ChildJvm.on(DriverSetup.inherited())
                .env("JAVA_HOME", folder.toString())
                .env("PATH", folder.resolve("bin") + File.pathSeparator + System.getenv("PATH"))
                .runCommand(List.of(link.toString(), "shader", "a b.frag", "*"));
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
