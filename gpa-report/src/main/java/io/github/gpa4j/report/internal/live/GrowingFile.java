package io.github.gpa4j.report.internal.live;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Reads a file that is still being written: at its end, it waits for more. The file is opened anew for each read, so
 * that the writer is free to replace or delete it.
 */
final class GrowingFile extends InputStream {
    /** A restarted game writes the same file from its start, so only the bytes themselves show the change. */
    private static final int CHECKED_BYTES = 256;

    private final Path file;
    private final Watcher watcher;
    private byte[] first = {};
    private byte[] last = {};
    private long position;

    GrowingFile(Path file, Watcher watcher) {
        this.file = file;
        this.watcher = watcher;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /**
     * Waits until there is something to read.
     *
     * @throws Replaced if the file no longer holds what has been read
     */
    @Override
    public int read(byte[] bytes, int offset, int most) throws IOException {
        byte[] more = next(most);
        while (more.length == 0 && most > 0) {
            watcher.awaitMore();
            more = next(most);
        }
        System.arraycopy(more, 0, bytes, offset, more.length);
        position += more.length;
        if (first.length < CHECKED_BYTES) {
            first = Arrays.copyOf(joined(first, more), (int) Math.min(position, CHECKED_BYTES));
        }
        byte[] end = joined(last, more);
        last = Arrays.copyOfRange(end, Math.max(0, end.length - CHECKED_BYTES), end.length);
        watcher.advanced(position);
        return more.length;
    }

    private byte[] next(int most) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            InputStream in = Channels.newInputStream(channel);
            byte[] start = in.readNBytes(first.length);
            channel.position(position - last.length);
            if (!Arrays.equals(start, first) || !Arrays.equals(in.readNBytes(last.length), last)) {
                throw new Replaced();
            }
            return in.readNBytes(most);
        } catch (NoSuchFileException notThereNow) {
            return new byte[0];
        }
    }

    private static byte[] joined(byte[] one, byte[] other) {
        return ByteBuffer.allocate(one.length + other.length)
                .put(one)
                .put(other)
                .array();
    }

    /** Is called on the reading thread, between the lines that it handles. */
    interface Watcher {
        /** Is told how many bytes have been read. */
        void advanced(long position) throws IOException;

        /** Waits a little, since all that there is has been read. */
        void awaitMore() throws IOException;
    }

    /** The file was cut, or another took its place. */
    static final class Replaced extends IOException {
        private static final long serialVersionUID = 1;
    }
}
