package io.github.gpa4j.report.internal.format;

import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.EntrySource;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/** A recording on disk, as long as it was when first looked at: one that still grows reads the same in every pass. */
public final class RecordingFile implements EntrySource {
    private final Path file;
    private final long length;

    private RecordingFile(Path file, long length) {
        this.file = file;
        this.length = length;
    }

    /**
     * Finds a recording.
     *
     * @throws IOException if there is no such file, or it is not a plain one
     */
    public static RecordingFile at(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder. Name a .gpa file in it.");
        }
        if (!Files.exists(file)) {
            throw new IOException(file + " does not exist. Name a recording, as made by 'gpa run --out' or Recorder.");
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException(
                    file + " is a pipe or a device, which cannot be read twice. Save it to a file first.");
        }
        return new RecordingFile(file, Files.size(file));
    }

    @Override
    public String name() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public List<String> play(EntrySink sink, DoubleConsumer progress) throws IOException {
        return read(sink, progress, RecordingReader::read);
    }

    /**
     * Reads the first line alone.
     *
     * @throws IOException if the file is foreign or newer
     */
    public void checkHeader() throws IOException {
        read(new EntrySink() {}, done -> {}, RecordingReader::readHeader);
    }

    private <T> T read(EntrySink sink, DoubleConsumer progress, Part<T> part) throws IOException {
        try (InputStream in = new Metered(Files.newInputStream(file), progress)) {
            return part.readBy(RecordingReader.of(file, in, sink));
        } catch (CharConversionException notText) {
            throw new IOException(file + " is not a gpa4j recording: it is not text. Name a .gpa file.", notText);
        }
    }

    private interface Part<T> {
        T readBy(RecordingReader reader) throws IOException;
    }

    private final class Metered extends FilterInputStream {
        private final DoubleConsumer progress;
        private long position;

        Metered(InputStream in, DoubleConsumer progress) {
            super(in);
            this.progress = progress;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] bytes, int offset, int most) throws IOException {
            int count = position < length ? in.read(bytes, offset, (int) Math.min(most, length - position)) : -1;
            if (count > 0) {
                position += count;
                progress.accept((double) position / length);
            }
            return count;
        }
    }
}
