package io.github.gpa4j.gl.internal.overlay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads text back from pixels as glReadPixels gives them. */
public record Screen(int[] pixels, int width, int height) {
    private static final int MARGIN = 4;

    /** Returns each line of the panel in which some letter or digit stands, with single spaces between its words. */
    public List<String> lines(int scale) {
        Map<Long, Character> characters = new HashMap<>();
        for (char character = ' '; character <= '~'; character++) {
            characters.put(Font.glyph(character), character);
        }
        List<String> lines = new ArrayList<>();
        for (int top = 0; (top + Font.HEIGHT) * scale <= height; top++) {
            StringBuilder line = new StringBuilder();
            for (int left = MARGIN; (left + Font.WIDTH) * scale <= width; left += Quads.ADVANCE) {
                line.append(characters.getOrDefault(bitsAt(left, top, scale), '\0'));
            }
            if (line.toString().matches("[ -~]*[a-z]{2}[ -~]*")) {
                lines.add(line.toString().strip().replaceAll(" +", " "));
            }
        }
        return lines;
    }

    private long bitsAt(int left, int top, int scale) {
        long bits = 0;
        for (int x = 0; x < Font.WIDTH; x++) {
            for (int y = 0; y < Font.HEIGHT; y++) {
                int green = pixels[(height - 1 - (top + y) * scale) * width + (left + x) * scale] >> 8 & 0xFF;
                bits |= green > 0x90 ? 1L << (x * Font.HEIGHT + y) : 0;
            }
        }
        return bits;
    }
}
