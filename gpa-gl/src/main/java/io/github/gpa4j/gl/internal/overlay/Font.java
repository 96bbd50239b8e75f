package io.github.gpa4j.gl.internal.overlay;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Glyphs of 5 by 8 pixels for printable ASCII, drawn in {@code font.txt} in bands of 16. Anything else is a box. */
final class Font {
    static final int WIDTH = 5;
    static final int HEIGHT = 8;

    private static final int PER_BAND = 16;
    private static final char BOX = 127;
    private static final long[] GLYPHS = read();

    private Font() {}

    /** Returns a byte for each column from the left, in which bit 0 is the top pixel. */
    static long glyph(char character) {
        return GLYPHS[(character < ' ' || character > BOX ? BOX : character) - ' '];
    }

    private static long[] read() {
        List<String> lines;
        try (InputStream picture = Objects.requireNonNull(Font.class.getResourceAsStream("font.txt"))) {
            lines = new String(picture.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        long[] glyphs = new long[BOX + 1 - ' '];
        for (int glyph = 0; glyph < glyphs.length; glyph++) {
            for (int y = 0; y < HEIGHT; y++) {
                String line = lines.get(glyph / PER_BAND * (HEIGHT + 1) + y);
                for (int x = 0; x < WIDTH; x++) {
                    if (line.charAt(glyph % PER_BAND * (WIDTH + 1) + x) == '#') {
                        glyphs[glyph] |= 1L << (x * HEIGHT + y);
                    }
                }
            }
        }
        return glyphs;
    }
}
