package io.github.gpa4j.internal.shared.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Tells how an editor or a shell saved a text file. */
public final class Encodings {
    /** How many of a file's first bytes tell its encoding. */
    public static final int TELLING_BYTES = 4;

    private Encodings() {}

    /** Returns the encoding of a file that starts with a byte order mark or an ASCII character, as all of ours do. */
    public static Charset of(byte[] start) {
        if (start.length >= TELLING_BYTES && start[0] == 0 && start[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (start.length >= TELLING_BYTES && start[2] == 0 && start[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (start.length >= 2 && (start[0] == 0 || start[0] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16BE;
        }
        if (start.length >= 2 && (start[1] == 0 || start[0] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
