package io.github.gpa4j.cli.shader;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a shader, and where it came from.
 *
 * @param file the name of its file, or the option that made it
 * @param number its number in that file from 1, or 0 if an option made it
 * @param text the line as the user wrote it
 * @param code what the driver gets in its place
 * @param fault what to say in place of the driver's complaint about this line, or null
 */
record SourceLine(
        String file,
        int number,
        String text,
        String code,
        @Nullable String fault) {
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");
    private static final Pattern FREE_TEXT = Pattern.compile("\\s*+#\\s*+(?:error|pragma)\\b");

    String place() {
        return number == 0 ? file : file + ":" + number;
    }

    SourceLine withCode(String replacement) {
        return new SourceLine(file, number, text, replacement, null);
    }

    /**
     * Has the driver stumble over a character that GLSL lacks, if it reaches one. Mesa would take it for the end of the
     * file, and so complain of something else or drop the rest in silence.
     */
    SourceLine withOnlyAscii() {
        Matcher foreign = NOT_ASCII.matcher(code);
        if (!foreign.find() || FREE_TEXT.matcher(code).lookingAt()) {
            return this;
        }
        String reason = String.format(
                Locale.ROOT,
                "'%s' (U+%04X) may stand only in a comment. Retype it in ASCII, or remove it.",
                foreign.group(),
                foreign.group().codePointAt(0));
        return new SourceLine(file, number, text, foreign.replaceAll("@"), reason);
    }

    /** Makes the line an error only if the driver reaches it, since an {@code #if} may leave it out. */
    SourceLine failing(String reason) {
        return new SourceLine(file, number, text, "#error include", reason);
    }
}
