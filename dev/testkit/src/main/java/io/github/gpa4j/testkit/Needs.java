package io.github.gpa4j.testkit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Skips a test whose driver or tool is absent, or fails it where {@code GPA4J_REQUIRE_DRIVERS} is set, as in CI. */
public final class Needs {
    private Needs() {}

    /** Goes on only if {@code present}; {@code what} names the thing, such as "an OpenCL platform". */
    public static void that(boolean present, String what) {
        if (present) {
            return;
        }
        String reason = "This test needs " + what + ". On Debian 12, scripts/test sets that up.";
        if (System.getenv("GPA4J_REQUIRE_DRIVERS") != null) {
            Assertions.fail(reason);
        }
        Assumptions.abort(reason);
    }

    /** Returns a file that must exist. */
    public static Path file(Path file) {
        that(Files.exists(file), file.toString());
        return file;
    }

    /** Returns a program that must be on the {@code PATH}. */
    public static Path program(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), "the program " + name);
        return found.orElseThrow();
    }
}
