package io.github.gpa4j.cli.shader;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Turns a shader, however an editor saved it, into text that every driver takes. Line numbers stay true. */
final class GlslText {
    /** No-break and other wide spaces come with code that is copied from a web page. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}\\f\\x0B]");
    /** A byte order mark can stand anywhere once files have been joined. Ctrl-Z or a zero ends some old files. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]|(?<!\\x00)\\x00++\\z");

    private static final Pattern LINE_END = Pattern.compile("\r\r?\n|\r");

    private GlslText() {}

    /** Reads UTF-8, or UTF-16 with its byte order mark. */
    static String decode(byte[] bytes) throws IOException {
        try (YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            // The reader only finds the mark: it would refuse a comment in Latin-1, which does a shader no harm.
            reader.read(new char[0]);
            String text = LINE_END.matcher(new String(bytes, reader.getEncoding())).replaceAll("\n");
            return ODD_SPACE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ");
        }
    }

    /** Removes comments, where some drivers refuse anything but ASCII. */
    static String withoutComments(String text) {
        StringBuilder code = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = commentEnd(text, at);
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
    private static int commentEnd(String text, int at) {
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
                throw new IllegalArgumentException(line + ": error: this comment is never closed.");
            }
            return end + 2;
        }
        return at;
    }
}
