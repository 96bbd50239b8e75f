package io.github.gpa4j.internal.shared.yaml;

import io.github.gpa4j.internal.shared.text.Encodings;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Turns a file's bytes, however an editor saved them, into text that the YAML parser takes. Positions stay true. */
final class SourceText {
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char NO_BREAK_SPACE = 0xA0;

    private SourceText() {}

    /** Decodes any Unicode encoding, drops the byte order mark, and makes every line end in LF. */
    static String decode(String file, byte[] bytes) {
        CharBuffer out = CharBuffer.allocate(bytes.length);
        boolean malformed = Encodings.of(bytes)
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), out, true)
                .isError();
        String text = out.flip().toString().replace("\r\n", "\n").replace('\r', '\n');
        if (!text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK) {
            text = text.substring(1);
        }
        if (malformed) {
            throw new Refusal(Position.after(file, text), "this is neither UTF-8 nor UTF-16; save the file as UTF-8.");
        }
        return text.replace(NO_BREAK_SPACE, ' ');
    }

    /** Returns the text with its tabs as spaces, or null after noting each line that is indented with one. */
    static @Nullable String withoutTabs(String file, String text, FileErrors faults) {
        if (text.indexOf('\t') < 0) {
            return text;
        }
        boolean readable = true;
        int number = 0;
        for (String line : text.split("\n", -1)) {
            number++;
            String content = line.stripLeading();
            int tab = line.indexOf('\t');
            if (tab >= 0 && tab < line.length() - content.length() && !content.isEmpty() && !content.startsWith("#")) {
                faults.add(new Position(file, number, tab + 1), "this line is indented with a tab; use spaces.");
                readable = false;
            }
        }
        return readable ? text.replace('\t', ' ') : null;
    }

    /** Describes the first character that YAML forbids, which the parser reports without a line. */
    static Refusal forbiddenCharacter(String file, String text) {
        int at = 0;
        while (at < text.length() && StreamReader.isPrintable(text.codePointAt(at))) {
            at = text.offsetByCodePoints(at, 1);
        }
        return new Refusal(
                Position.after(file, text.substring(0, at)),
                "a control character stands here; remove it, or check that this is a text file.");
    }
}
