package io.github.gpa4j.report.internal.shared.files;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class OutputFile {
    private OutputFile() {}

    /** Writes UTF-8 beside the target and then moves it into place, so a failure leaves what was there. */
    public static <T> T write(Path file, Content<Writer, T> text) throws IOException {
        return replace(file, bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))) {
                return text.write(out);
            }
        });
    }

    /** Like {@link #write}, for bytes that are at hand. */
    public static void writeBytes(Path file, byte[] bytes) throws IOException {
        replace(file, out -> {
            out.write(bytes);
            return bytes;
        });
    }

    private static <T> T replace(Path file, Content<OutputStream, T> content) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A move would replace the pipe or device itself.
            return write(file, file, StandardOpenOption.WRITE, content);
        }
        Path target = Files.exists(file) ? file.toRealPath() : file;
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw explained(file, new AccessDeniedException(file.toString()));
        }
        Path draft = target.resolveSibling(".gpa-" + UUID.randomUUID() + ".tmp");
        // Ctrl-C skips the finally block.
        draft.toFile().deleteOnExit();
        try {
            T result = write(file, draft, StandardOpenOption.CREATE_NEW, content);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            return result;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static <T> T write(Path named, Path file, StandardOpenOption how, Content<OutputStream, T> content)
            throws IOException {
        OutputStream bytes;
        try {
            bytes = Files.newOutputStream(file, how);
        } catch (IOException refused) {
            throw explained(named, refused);
        }
        try (OutputStream out = new Named(named, bytes)) {
            return content.write(out);
        }
    }

    /** Returns a failure to write a file in words that name the file and the cause. */
    public static IOException explained(Path file, IOException failure) {
        String cause = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            cause = "its folder does not exist. Make the folder, or name another file";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission is denied. Name a file that you may write";
        } else if (Files.isDirectory(file)) {
            cause = "it is a folder. Name a file in it";
        } else if (failure instanceof FileSystemException refused && refused.getReason() != null) {
            cause = refused.getReason();
        }
        return new IOException("Cannot write " + file + ": " + cause + ".", failure);
    }

    /**
     * Writes what a file holds.
     *
     * @param <O> what it writes to
     * @param <T> what it returns
     */
    public interface Content<O, T> {
        /** Writes it. */
        T write(O out) throws IOException;
    }

    /** Names the file in a failure, which a full disk does not. */
    private static final class Named extends OutputStream {
        private final Path file;
        private final OutputStream out;

        Named(Path file, OutputStream out) {
            this.file = file;
            this.out = out;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException refused) {
                throw explained(file, refused);
            }
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }
}
