package io.github.gpa4j.agent.internal.shared.control;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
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
        if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            // Not java.io.tmpdir, which a launcher may move for the game alone. The JDK's attach mechanism does the
            // same.
            return claim(Path.of("/tmp", name));
        }
        // On Windows the temporary folder is the user's own.
        String temporary = Objects.requireNonNullElse(System.getenv("TEMP"), System.getProperty("java.io.tmpdir"));
        return Files.createDirectories(Path.of(temporary, name));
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
