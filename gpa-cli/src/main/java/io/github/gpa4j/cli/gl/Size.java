package io.github.gpa4j.cli.gl;

import io.github.gpa4j.Unit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A width and a height in pixels.
 *
 * @param width the width
 * @param height the height
 */
public record Size(int width, int height) {
    /** Enough for 8K, and little enough for two pictures to fit in a default heap. */
    public static final int MAX_PIXELS = 1 << 25;

    private static final Pattern TYPED = Pattern.compile("\\s*(\\d{1,9})\\s*[xX\\x{d7}]\\s*(\\d{1,9})\\s*");

    /** Reads a size written as {@code 1920x1080}. */
    public static Size parse(String text) {
        Matcher typed = TYPED.matcher(text);
        if (!typed.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a size. Write it like 1920x1080.");
        }
        Size size = new Size(Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(2)));
        if (size.pixels() == 0 || size.pixels() > MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "The size " + size + " must have 1 to " + Unit.ITEMS.format(MAX_PIXELS) + " pixels.");
        }
        return size;
    }

    /** Returns the area. */
    public long pixels() {
        return (long) width * height;
    }

    /** Returns this size with each side halved, rounding up. */
    public Size half() {
        return new Size((width + 1) / 2, (height + 1) / 2);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
