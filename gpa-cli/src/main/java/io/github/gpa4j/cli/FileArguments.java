package io.github.gpa4j.cli;

import io.github.gpa4j.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;

/** Files that users name on the command line. */
public final class FileArguments {
    private FileArguments() {}

    /** Reads a whole file, refusing one past a size without reading the rest of it. */
    public static byte[] read(Path file, int mostBytes) throws IOException {
        refuseFolder(file);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new IllegalArgumentException(
                        file + ": larger than the limit of " + Unit.BYTES.format(mostBytes) + ".");
            }
            return bytes;
        }
    }

    /** Refuses a file that cannot be written, or that the command also reads. Call it before the slow work. */
    public static void checkOutput(Path file, Collection<Path> inputs) throws IOException {
        refuseFolder(file);
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist.");
        }
        for (Path input : inputs) {
            if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                throw new IllegalArgumentException(file + ": this is also an input. Choose another name to write to.");
            }
        }
    }

    /** Like {@link #checkOutput}, for an image. The name must fit, so that a slip cannot overwrite a source file. */
    public static void checkImageOutput(Path file, Collection<Path> inputs) throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IllegalArgumentException(file + ": the image is written as PNG, so end its name in .png.");
        }
        checkOutput(file, inputs);
    }

    private static void refuseFolder(Path file) {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + ": this is a folder, not a file.");
        }
    }
}
