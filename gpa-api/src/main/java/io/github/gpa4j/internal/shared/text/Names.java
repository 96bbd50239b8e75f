package io.github.gpa4j.internal.shared.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Names as users type them: in any letter case, with patterns, and sometimes misspelt. */
public final class Names {
    private static final int MAX_SUGGESTIONS = 3;
    private static final int MAX_COMPARED_LENGTH = 100;
    /** Unicode's line and paragraph separators, and the characters with its Bidi_Control property. */
    private static final String LAYOUT_CONTROLS =
            "\u2028\u2029\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069";

    private Names() {}

    /** Returns the form in which names are compared. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Returns whether a name fits a pattern in which {@code *} stands for any text. Letter case is ignored. */
    public static boolean matches(String pattern, String name) {
        String[] parts = key(pattern).split("\\*", -1);
        String text = key(name);
        if (parts.length == 1) {
            return text.equals(parts[0]);
        }
        if (!text.startsWith(parts[0])) {
            return false;
        }
        int at = parts[0].length();
        for (int i = 1; i < parts.length - 1; i++) {
            at = text.indexOf(parts[i], at);
            if (at < 0) {
                return false;
            }
            at += parts[i].length();
        }
        String last = parts[parts.length - 1];
        return text.length() - last.length() >= at && text.endsWith(last);
    }

    /** Returns the text on one line, with nothing in it that a terminal would act on. */
    public static String printable(String text) {
        return escape(text, "");
    }

    /** Like {@link #printable}, for a message or a CSV cell, which may hold tabs and several lines. */
    public static String printableLines(String text) {
        // A carriage return alone would let the text overwrite its own line.
        return Arrays.stream(text.split("\r\n", -1))
                .map(line -> escape(line, "\n\t"))
                .collect(Collectors.joining("\r\n"));
    }

    /** Returns whether a character controls a terminal, breaks a line, or changes the direction of text. */
    private static boolean isControl(int c) {
        return Character.isISOControl(c) || (c > 0xFF && LAYOUT_CONTROLS.indexOf(c) >= 0);
    }

    private static String escape(String text, String allowed) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isControl(c) || allowed.indexOf(c) >= 0) {
                out.append(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else {
                out.append(String.format(Locale.ROOT, c <= 0xFF ? "\\x%02x" : "\\u%04x", (int) c));
            }
        }
        return out.toString();
    }

    /** Returns {@code "; did you mean 'A' or 'B'?"} with the nearest candidates, or {@code "."} if none is near. */
    public static String suggestion(String name, Collection<String> candidates) {
        if (name.isEmpty() || name.length() > MAX_COMPARED_LENGTH) {
            return ".";
        }
        String typed = key(name);
        Map<String, Integer> near = new LinkedHashMap<>();
        for (String candidate : candidates) {
            if (candidate.length() <= MAX_COMPARED_LENGTH) {
                int distance = distance(typed, key(candidate));
                boolean part = typed.length() >= 4 && key(candidate).contains(typed);
                if (part || distance <= Math.max(2, typed.length() / 3)) {
                    near.put(candidate, distance);
                }
            }
        }
        return near.isEmpty()
                ? "."
                : near.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .limit(MAX_SUGGESTIONS)
                        .map(entry -> "'" + printable(entry.getKey()) + "'")
                        .collect(Collectors.joining(" or ", "; did you mean ", "?"));
    }

    /** The Levenshtein distance, keeping one row of the table. */
    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
