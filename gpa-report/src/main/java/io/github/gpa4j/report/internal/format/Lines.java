package io.github.gpa4j.report.internal.format;

import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Splits a file of JSON into lines of bounded length. Jackson decodes it, as it would a single document. */
final class Lines {
    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int filled;
    private long number;
    private boolean afterReturn;

    Lines(InputStream bytes) throws IOException {
        IOContext context = new IOContext(null, null, null, new BufferRecycler(), ContentReference.unknown(), false);
        ByteSourceJsonBootstrapper decoder = new ByteSourceJsonBootstrapper(context, bytes);
        decoder.detectEncoding();
        reader = decoder.constructReader();
    }

    /** Returns the number of the line given last, from 1. */
    long number() {
        return number;
    }

    /** Returns the next line that is not blank, or null at the end. A line over the limit is cut short. */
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
