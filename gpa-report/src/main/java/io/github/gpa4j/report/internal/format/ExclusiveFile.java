package io.github.gpa4j.report.internal.format;

import io.github.gpa4j.report.internal.shared.files.OutputFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Opens a file for one recorder at a time, since the lines of two would read as a blend of both games. */
public final class ExclusiveFile {
    /** Windows keeps readers out of a locked range, so the lock is on a byte that no recording reaches. */
    private static final long LOCK_POSITION = Long.MAX_VALUE - 1;

    private ExclusiveFile() {}

    /**
     * Returns the file, emptied and locked until the channel closes or the process ends.
     *
     * @throws IOException if it cannot be written, or another recorder holds it
     */
    public static SeekableByteChannel create(Path file) throws IOException {
        // Truncating on an interrupted thread would close the channel.
        boolean interrupted = Thread.interrupted();
        try {
            return open(file);
        } catch (IOException refused) {
            throw OutputFile.explained(file, refused);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static SeekableByteChannel open(Path file) throws IOException {
        SeekableByteChannel channel = Files.newByteChannel(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!Files.isRegularFile(file)) {
            return channel;
        }
        try {
            if (channel instanceof FileChannel lockable && heldByAnother(lockable)) {
                throw new FileSystemException(
                        file.toString(), null, "another recorder is writing it. Give each game a file of its own");
            }
            return channel.truncate(0);
        } catch (IOException refused) {
            channel.close();
            throw refused;
        }
    }

    /** Takes the lock if it is free. */
    private static boolean heldByAnother(FileChannel channel) {
        try {
            return channel.tryLock(LOCK_POSITION, 1, false) == null;
        } catch (OverlappingFileLockException inThisProcess) {
            return true;
        } catch (IOException noLocksHere) {
            // Some network drives have no locks, and must still take a recording.
            return false;
        }
    }
}
