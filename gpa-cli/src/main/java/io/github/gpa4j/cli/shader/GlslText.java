package io.github.gpa4j.cli.shader;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Turns a shader, however an editor saved it, into text that every driver takes. Line numbers stay true. */
final class GlslText {
    /** No-break and other wide spaces come with code that is copied from a web page. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}\\f\\x0B]");
    /** A byte order mark can stand anywhere once files have been joined. Ctrl-Z or a zero ends some old files. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]|(?<!\\x00)\\x00++\\z");

    private static final Pattern LINE_END = Pattern.compile("\r\r?\n|\r");
    private static final Pattern JSON_START = Pattern.compile("[\\s\\[]*+\\{\\s*+\"");

    private GlslText() {}

    /** Reads UTF-8, or UTF-16 with its byte order mark. */
    static String decode(byte[] bytes) throws IOException {
        try (YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            // The reader only finds the mark: it would refuse a comment in Latin-1, which does a shader no harm.
            reader.read(new char[0]);
            String text =
                    LINE_END.matcher(new String(bytes, reader.getEncoding())).replaceAll("\n");
            return ODD_SPACE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ");
        }
    }

    /** Splits a file's text into lines, each with its code. */
    static List<SourceLine> lines(Path path, String text) {
        if (text.indexOf(0) >= 0) {
            throw new IllegalArgumentException(
                    path + ": this is not a text file in UTF-8. Give the shader's GLSL source, saved as UTF-8.");
        }
        if (JSON_START.matcher(text).lookingAt()) {
            throw new IllegalArgumentException(path + ": this is JSON, not GLSL. For a Shadertoy, save the code of"
                    + " each tab as a file, and give the Common tab with --common.");
        }
        String[] written = text.split("\n", -1);
        String[] code = withoutComments(path, text).split("\n", -1);
        return IntStream.range(0, written.length)
                .mapToObj(i -> new SourceLine(path.toString(), i + 1, written[i], code[i], null))
                .toList();
    }

    /** Removes comments, where some drivers refuse anything but ASCII. */
    private static String withoutComments(Path path, String text) {
        StringBuilder code = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = commentEnd(path, text, at);
            if (end == at) {
                code.append(text.charAt(at++));
            } else {
                code.append(' ').append(text.substring(at, end).replaceAll("[^\n]+", ""));
                at = end;
            }
        }
        return code.toString();
    }

    /** Returns the statements outside functions, without directives, each on one line with single spaces. */
    static List<String> globalStatements(String code) {
        StringBuilder global = new StringBuilder();
        int depth = 0;
        char last = ' ';
        String plain = code.replace("\\\n", "").replaceAll("(?m)^[ \t]*+#.*", "");
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            if (depth > 0) {
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            } else {
                // The members of a block are global names too, so only a function's braces hide what they hold.
                depth = c == '{' && last == ')' ? 1 : 0;
                global.append(c == '{' || c == '}' ? ';' : c);
            }
            last = Character.isWhitespace(c) ? last : c;
        }
        return Stream.of(global.toString().split(";", -1))
                .map(statement -> statement.strip().replaceAll("\\s+", " "))
                .toList();
    }

    /** Returns where a comment that begins here ends, or the same place if none begins. */
    private static int commentEnd(Path path, String text, int at) {
        if (text.startsWith("//", at)) {
            int end = text.indexOf('\n', at);
            while (end >= 0 && text.charAt(end - 1) == '\\') {
                end = text.indexOf('\n', end + 1);
            }
            return end < 0 ? text.length() : end;
        }
        if (text.startsWith("/*", at)) {
            int end = text.indexOf("*/", at + 2);
            if (end < 0) {
                long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
                throw new IllegalArgumentException(path + ":" + line + ": error: this comment is never closed.");
            }
            return end + 2;
        }
        return at;
    }
}
