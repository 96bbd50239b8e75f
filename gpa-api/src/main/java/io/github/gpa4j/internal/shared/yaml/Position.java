package io.github.gpa4j.internal.shared.yaml;

/**
 * A place in a file.
 *
 * @param file the file as its user named it
 * @param line counted from 1, or 0 for the file as a whole
 * @param column counted from 1
 */
public record Position(String file, int line, int column) {
    /** Returns the position of a fault that concerns a whole file. */
    public static Position of(String file) {
        return new Position(file, 0, 0);
    }

    /** Returns the position of a character, given the text before it, whose lines end in LF. */
    static Position after(String file, String before) {
        int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        return new Position(file, line, 1 + before.codePointCount(before.lastIndexOf('\n') + 1, before.length()));
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
