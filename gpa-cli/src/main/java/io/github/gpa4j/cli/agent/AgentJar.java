package io.github.gpa4j.cli.agent;

import io.github.gpa4j.agent.internal.shared.control.PrivateFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.CRC32;

/** The agent's jar, which travels inside the command's. */
final class AgentJar {
    private AgentJar() {}

    /** Returns the jar as a file. It stays there, since a launcher may start the game after the command has ended. */
    static Path unpack() throws IOException {
        byte[] bytes = embedded();
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        Path folder = PrivateFolder.get();
        Path jar = folder.resolve("gpa-agent-" + Long.toHexString(checksum.getValue()) + ".jar");
        if (!Files.exists(jar) || !Arrays.equals(Files.readAllBytes(jar), bytes)) {
            try {
                Path part = Files.write(Files.createTempFile(folder, "gpa-agent-", ".part"), bytes);
                Files.move(part, jar, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failure) {
                throw PrivateFolder.unwritable(folder, failure);
            }
        }
        return jar;
    }

    private static byte[] embedded() throws IOException {
        try (InputStream jar = AgentJar.class.getResourceAsStream("gpa-agent.jar")) {
            if (jar == null) {
                throw new IOException("This build of gpa has no agent in it. Build it with 'mvn package'.");
            }
            return jar.readAllBytes();
        }
    }
}
