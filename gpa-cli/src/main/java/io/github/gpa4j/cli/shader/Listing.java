package io.github.gpa4j.cli.shader;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The text that the driver compiles: the user's lines among ours. It maps line numbers back itself, since drivers and
 * GLSL versions disagree on what {@code #line} means.
 */
final class Listing {
    private static final int MAX_MESSAGES = 20;
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*+#\\s*+(\\w*+).*");
    /** Mesa writes {@code 0:12(5): error}, NVIDIA {@code 0(12) : error}, and the others {@code ERROR: 0:12:}. */
    private static final Pattern PLACE =
            Pattern.compile("(?:(ERROR|WARNING): )?\\d+(?::(\\d{1,9})(?:\\(\\d+\\))?|\\((\\d{1,9})\\)) ?: ?(.*)");

    private final ShaderFile file;
    private final Version version;
    private final List<String> lines = new ArrayList<>();
    /** For each line, its number in the user's file, or that of the user's nearest line. */
    private final List<Integer> origins = new ArrayList<>();

    /** Puts declarations before the code, which must have the file's own lines, and an ending after it. */
    Listing(ShaderFile file, Version version, String declarations, String code, String ending) {
        this.file = file;
        this.version = version;
        List<String> own = List.of(code.split("\n", -1));
        int versionAt = IntStream.range(0, own.size())
                .filter(i -> directive(own.get(i)).equals("version"))
                .findFirst()
                .orElse(-1);
        add(version.directive(), Math.max(1, versionAt + 1));
        int declareAt = afterExtensions(own);
        for (int i = 0; i < own.size(); i++) {
            if (i == declareAt) {
                add(declarations, i + 1);
            }
            add(i == versionAt || directive(own.get(i)).equals("line") ? "" : own.get(i), i + 1);
        }
        add(ending, (int) Math.max(1, code.stripTrailing().lines().count()));
    }

    Version version() {
        return version;
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    /** Rewrites the driver's log with the user's file name and line numbers, and quotes each line at fault. */
    String explain(List<String> log) {
        StringJoiner text = new StringJoiner("\n");
        int quoted = 0;
        for (String message : log.subList(0, Math.min(MAX_MESSAGES, log.size()))) {
            Matcher place = PLACE.matcher(message);
            if (!place.matches()) {
                text.add(file.path() + ": " + Names.printable(message));
                continue;
            }
            int reported = Integer.parseInt(place.group(2) != null ? place.group(2) : place.group(3));
            int line = origins.get(Math.max(1, Math.min(origins.size(), reported)) - 1);
            String severity = place.group(1) == null ? "" : place.group(1).toLowerCase(Locale.ROOT) + ": ";
            text.add(file.path() + ":" + line + ": " + severity + Names.printable(place.group(4)));
            if (line != quoted) {
                text.add("    " + excerpt(file.line(line)));
                quoted = line;
            }
        }
        if (log.size() > MAX_MESSAGES) {
            text.add("... and " + (log.size() - MAX_MESSAGES) + " more.");
        }
        return text.toString();
    }

    private void add(String line, int origin) {
        lines.add(line);
        origins.add(origin);
    }

    /** Declarations may not stand before an {@code #extension}, and must not fall inside an {@code #if}. */
    private static int afterExtensions(List<String> lines) {
        int after = 0;
        int depth = 0;
        boolean pending = false;
        for (int i = 0; i < lines.size(); i++) {
            String directive = directive(lines.get(i));
            depth += directive.startsWith("if") ? 1 : directive.equals("endif") ? -1 : 0;
            pending |= directive.equals("extension");
            if (pending && depth == 0) {
                after = i + 1;
                pending = false;
            }
        }
        return Math.min(after, lines.size() - 1);
    }

    private static String directive(String line) {
        Matcher directive = DIRECTIVE.matcher(line);
        return directive.matches() ? directive.group(1) : "";
    }

    private static String excerpt(String line) {
        String text = line.strip().replace('\t', ' ');
        return Names.printable(text.length() > 116 ? text.substring(0, 113) + "..." : text);
    }
}
