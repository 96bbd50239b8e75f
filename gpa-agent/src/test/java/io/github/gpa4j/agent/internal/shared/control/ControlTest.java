package io.github.gpa4j.agent.internal.shared.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ControlTest {
    private final long pid = ProcessHandle.current().pid();

    @Test
    void anUnknownRequestIsRefusedAndTheNextServed() throws IOException {
        try (ControlServer server = ControlServer.open(pid, (action, names) -> "did " + action)) {
            new Thread(server::serve).start();

            assertThat(ControlClient.exchange(pid, "gpa4j-control 2 PAUSE")).startsWith(ControlServer.REFUSED);
            assertThat(ControlClient.send(pid, ControlAction.PAUSE)).isEqualTo("did PAUSE");
        }
        assertThatThrownBy(() -> ControlClient.send(pid, ControlAction.PAUSE))
                .hasMessageContaining("is not being profiled");
    }

    @Test
    void aProcessThatDoesNotExistIsNamed() {
        assertThatThrownBy(() -> ControlClient.send(Integer.MAX_VALUE, ControlAction.PAUSE))
                .hasMessageStartingWith("There is no process 2147483647.");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderThatOthersCanEnterOrALinkIsNotUsed(@TempDir Path parent) throws IOException {
        Path folder = PrivateFolder.claim(parent.resolve("ours"));
        Path link = Files.createSymbolicLink(parent.resolve("link"), folder);

        assertThat(PrivateFolder.claim(folder)).isEqualTo(folder);
        assertThatThrownBy(() -> PrivateFolder.claim(link)).hasMessageContaining("not a private folder");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThatThrownBy(() -> PrivateFolder.claim(folder)).hasMessageContaining("not a private folder");
    }

    @Test
    void aTemporaryFolderThatCannotBeWrittenIsExplained(@TempDir Path parent) {
        // Permissions would not stop root, but a missing parent stops everyone.
        Path folder = parent.resolve("absent/gpa4j");

        assertThatThrownBy(() -> PrivateFolder.make(folder, true))
                .hasMessageContainingAll("Cannot write to " + folder, "Make that folder writable");
    }
}
