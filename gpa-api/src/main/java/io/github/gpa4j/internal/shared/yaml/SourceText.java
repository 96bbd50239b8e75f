package io.github.gpa4j.internal.shared.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A file's text, as people save and type it, in the form that the YAML parser takes. Positions stay true. */
final class SourceText {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char REPLACEMENT = 0xFFFD;

    private SourceText() {}

    /** Reads UTF-8, or UTF-16 with its byte order mark, and makes every line end in LF. */
    static String decode(String file, byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
        } catch (CharacterCodingException e) {
            // Only to find the place: this constructor puts U+FFFD where the bytes are not UTF-8.
            String marked = withLineFeeds(new String(bytes, StandardCharsets.UTF_8));
            throw new Refusal(
                    Position.after(file, marked.substring(0, Math.max(0, marked.indexOf(REPLACEMENT)))),
                    "this is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8.");
        }
        return withLineFeeds(text.toString());
    }

    private static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Notes each line that is indented with a tab, and returns whether there is none. */
    static boolean checkIndentation(String file, String text, FileErrors faults) {
        boolean readable = true;
        int number = 0;
        for (String line : text.replace(NO_BREAK_SPACE, ' ').split("\n", -1)) {
            number++;
            String content = line.stripLeading();
            int tab = line.indexOf('\t');
            if (tab >= 0 && tab < line.length() - content.length() && !content.isEmpty() && !content.startsWith("#")) {
                faults.add(new Position(file, number, tab + 1), "this line is indented with a tab; use spaces.");
                readable = false;
            }
        }
        return readable;
    }

    /**
     * Turns tabs and no-break spaces into plain spaces, except inside quotes. Only the parser knows where a quote
     * opens, so a text that has such characters is parsed once without any to find out.
     */
    static String withPlainSpaces(String text, Function<String, Parser> parsers) {
        String plain = plainSpaces(text);
        if (plain.equals(text)) {
            return text;
        }
        int[] original = text.codePoints().toArray();
        int[] result = plain.codePoints().toArray();
        for (Parser parser = parsers.apply(plain); parser.hasNext(); ) {
            if (parser.next() instanceof ScalarEvent scalar && (scalar.isSQuoted() || scalar.isDQuoted())) {
                int start = scalar.getStartMark().orElseThrow().getIndex();
                int end = scalar.getEndMark().orElseThrow().getIndex();
                // An anchor may stand before the opening quote.
                while (original[start] != original[end - 1]) {
                    start++;
                }
                System.arraycopy(original, start, result, start, end - start);
            }
        }
        return new String(result, 0, result.length);
    }

    /** Returns the text without the spaces around it, no-break ones included. */
    static String strip(String text) {
        String plain = plainSpaces(text);
        int start = plain.length() - plain.stripLeading().length();
        return text.substring(start, start + plain.strip().length());
    }

    private static String plainSpaces(String text) {
        return text.replace('\t', ' ').replace(NO_BREAK_SPACE, ' ');
    }

    /** Describes the first character that YAML forbids, which the parser reports without a line. */
    static Refusal forbiddenCharacter(String file, String text) {
        int at = 0;
        while (at < text.length() && StreamReader.isPrintable(text.codePointAt(at))) {
            at = text.offsetByCodePoints(at, 1);
        }
        return new Refusal(
                Position.after(file, text.substring(0, at)),
                "a control character stands here; remove it, or save the file as UTF-8 text.");
    }
}
