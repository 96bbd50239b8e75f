package io.github.gpa4j.agent.internal.shared.control;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;

/** The folder that one user's games and commands share. */
public final class PrivateFolder {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    private PrivateFolder() {}

    /** Returns the folder, made if need be. */
    public static Path get() throws IOException {
        String name = "gpa4j-" + System.getProperty("user.name").replaceAll("[^A-Za-z0-9._-]", "_");
        boolean posix = FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
        // A launcher may move java.io.tmpdir for the game alone, so the JDK's attach mechanism also uses /tmp.
        // On Windows the temporary folder is the user's own.
        String temporary = posix
                ? "/tmp"
                : Objects.requireNonNullElse(System.getenv("TEMP"), System.getProperty("java.io.tmpdir"));
        return make(Path.of(temporary, name), posix);
    }

    static Path make(Path folder, boolean posix) throws IOException {
        try {
            return posix ? claim(folder) : Files.createDirectories(folder);
        } catch (FileSystemException failure) {
            throw unwritable(folder, failure);
        }
    }

    /** Explains a failure to write in the folder, whose own message is often a bare path. */
    public static IOException unwritable(Path folder, IOException failure) {
        return new IOException(
                "Cannot write to " + folder + ", which holds the agent's jar and its control socket (" + failure
                        + "). Make that folder writable, or start the game with -javaagent:gpa-agent.jar.",
                failure);
    }

    static Path socketOf(long pid) throws IOException {
        return get().resolve(pid + ".socket");
    }

    static Path claim(Path folder) throws IOException {
        try {
            return Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } catch (FileAlreadyExistsException exists) {
            PosixFileAttributes found =
                    Files.readAttributes(folder, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (!found.isDirectory() || !found.permissions().equals(OWNER_ONLY) || !isOurs(folder, found)) {
                throw new IOException(folder + " is not a private folder of this user. Remove it.", exists);
            }
            return folder;
        }
    }

    /** Compares with a file made for the purpose, since in a container the user may have no name to look up. */
    private static boolean isOurs(Path folder, PosixFileAttributes found) throws IOException {
        Path ours = Files.createTempFile(folder.getParent(), "gpa4j-", ".owner");
        try {
            return Files.getOwner(ours).equals(found.owner());
        } finally {
            Files.delete(ours);
        }
    }
}
