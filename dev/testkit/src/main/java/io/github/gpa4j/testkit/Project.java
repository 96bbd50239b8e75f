package io.github.gpa4j.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Assumptions;

/** Places in and beside the checkout. */
public final class Project {
    private Project() {}

    /** Returns the root of the checkout. */
    public static Path root() {
        // An IDE does not set the property, and starts a test in its module's folder.
        Path folder = Path.of(System.getProperty("gpa4j.root", ".")).toAbsolutePath();
        while (!Files.isDirectory(folder.resolve(".mvn"))) {
            folder = Objects.requireNonNull(folder.getParent(), "Start the tests inside the checkout.");
        }
        return folder.normalize();
    }

    /** Returns a path under {@code ../shared}, and skips the test if it is absent. No build may depend on it. */
    public static Path shared(String relative) {
        Path path = root().resolveSibling("shared").resolve(relative);
        Assumptions.assumeTrue(Files.exists(path), () -> "This test compares with " + path + ", which is absent.");
        return path;
    }
}
