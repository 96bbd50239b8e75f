package io.github.gpa4j.report.internal.format;

import io.github.gpa4j.internal.shared.text.Encodings;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Splits text into lines of bounded length, however an editor or a shell saved it. */
final class Lines {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int filled;
    private long number;
    private boolean afterReturn;

    Lines(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(Encodings.TELLING_BYTES);
        Charset charset = Encodings.of(in.readNBytes(Encodings.TELLING_BYTES));
        in.reset();
        reader = new InputStreamReader(in, charset);
        if (fill() && buffer[0] == BYTE_ORDER_MARK) {
            at++;
        }
    }

    /** Returns the number of the line given last, from 1. */
    long number() {
        return number;
    }

    /** Returns the next line that is not blank, or null at the end. One past the limit is cut a little after it. */
    @Nullable
    String next(int limit) throws IOException {
        String text = read(limit);
        while (text != null && text.length() <= limit && text.isBlank()) {
            text = read(limit);
        }
        return text;
    }

    private @Nullable String read(int limit) throws IOException {
        line.setLength(0);
        number++;
        while (line.length() <= limit && (at < filled || fill())) {
            if (afterReturn && buffer[at] == '\n') {
                at++;
            }
            afterReturn = false;
            int from = at;
            while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            line.append(buffer, from, at - from);
            if (at < filled) {
                afterReturn = buffer[at++] == '\r';
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean fill() throws IOException {
        at = 0;
        filled = Math.max(0, reader.read(buffer));
        return filled > 0;
    }
}
