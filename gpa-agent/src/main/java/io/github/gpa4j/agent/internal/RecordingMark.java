package io.github.gpa4j.agent.internal;

import io.github.gpa4j.agent.internal.shared.control.PrivateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.Stream;

/**
 * Lets a launcher's JVM, such as Gradle's, learn that the game it started was recorded. Both get the agent
 * through the environment, and the game may be the child of a daemon, so they meet at a file whose time says when a
 * recording last began.
 */
final class RecordingMark {
    private static final String FILE = "last-recording";

    private RecordingMark() {}

    /** Says that this process records. */
    static void set() {
        try {
            if (agentIsInherited()) {
                Files.setLastModifiedTime(Files.writeString(file(), ""), FileTime.from(Instant.now()));
            }
        } catch (IOException ignored) {
            // The launcher then prints a needless line.
        }
    }

    /** Returns whether a process with an inherited agent has begun to record since then, or may be about to. */
    static boolean setSince(Instant start) {
        try {
            return agentIsInherited()
                    && (ProcessHandle.current().children().findAny().isPresent()
                            || Files.getLastModifiedTime(file()).toInstant().isAfter(start));
        } catch (IOException neverSet) {
            return false;
        }
    }

    private static boolean agentIsInherited() {
        return Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .map(System::getenv)
                .anyMatch(options -> options != null && options.contains("-javaagent"));
    }

    private static Path file() throws IOException {
        return PrivateFolder.get().resolve(FILE);
    }
}
