package io.github.gpa4j.cli.shader;

import org.jspecify.annotations.Nullable;

/**
 * One line of a shader, and where it came from.
 *
 * @param file the name of its file, or the option that made it
 * @param number its number in that file from 1, or 0 if an option made it
 * @param text the line as the user wrote it
 * @param code what the driver gets in its place
 * @param fault why this {@code #include} cannot be followed, or null
 */
record SourceLine(
        String file,
        int number,
        String text,
        String code,
        @Nullable String fault) {
    String place() {
        return number == 0 ? file : file + ":" + number;
    }

    SourceLine withCode(String replacement) {
        return new SourceLine(file, number, text, replacement, null);
    }

    /** Makes the line an error only if the driver reaches it, since an {@code #if} may leave it out. */
    SourceLine failing(String reason) {
        return new SourceLine(file, number, text, "#error include", reason);
    }
}
