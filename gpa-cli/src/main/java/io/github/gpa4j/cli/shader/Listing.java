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
    private static final Pattern EXTENSION =
            Pattern.compile("\\s*+#\\s*+extension\\s++(\\w++)\\s*+:\\s*+(?:enable|require)\\s*+");
    /** Mesa writes {@code 0:12(5): error}, NVIDIA {@code 0(12) : error}, and the others {@code ERROR: 0:12:}. */
    private static final Pattern PLACE =
            Pattern.compile("(?:(ERROR|WARNING): )?\\d+(?::(\\d{1,9})(?:\\(\\d+\\))?|\\((\\d{1,9})\\)) ?: ?(.*)");
    /** Mesa follows a call that fits no overload with all of them, indented, which would crowd out other errors. */
    private static final Pattern OVERLOAD = Pattern.compile("\\S+ error: {3,}.*");

    private final ShaderFile file;
    private final Version version;
    private final List<String> lines = new ArrayList<>();
    /** For each line, the user's line that it is or stands nearest to. */
    private final List<SourceLine> origins = new ArrayList<>();

    /** Puts macros and declarations before the code, which must have the file's own lines, and an ending after it. */
    Listing(ShaderFile file, Version version, List<String> macros, String declarations, String code, String ending) {
        this.file = file;
        this.version = version;
        List<String> own = new ArrayList<>(List.of(code.split("\n", -1)));
        int versionAt = IntStream.range(0, own.size())
                .filter(i -> directive(own.get(i)).equals("version"))
                .findFirst()
                .orElse(0);
        add(version.directive(), versionAt);
        macros.forEach(macro -> add("#define " + macro + " 1", versionAt));
        hoistLateExtensions(own);
        int declareAt = afterExtensions(own);
        for (int i = 0; i < own.size(); i++) {
            if (i == declareAt) {
                add(declarations, i);
            }
            add(directive(own.get(i)).matches("version|line") ? "" : own.get(i), i);
        }
        add(ending, (int) Math.max(0, code.stripTrailing().lines().count() - 1));
    }

    ShaderFile file() {
        return file;
    }

    Version version() {
        return version;
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    /** Rewrites the driver's log with the user's file name and line numbers, and quotes each line at fault. */
    String explain(List<String> wholeLog) {
        List<String> log = wholeLog.stream()
                .filter(OVERLOAD.asMatchPredicate().negate())
                .map(message -> message.replace("; candidates are:", ""))
                .toList();
        StringJoiner text = new StringJoiner("\n");
        String quoted = "";
        for (String message : log.subList(0, Math.min(MAX_MESSAGES, log.size()))) {
            Matcher place = PLACE.matcher(message);
            if (!place.matches()) {
                text.add(file.path() + ": " + Names.printable(message));
                continue;
            }
            int reported = Integer.parseInt(place.group(2) != null ? place.group(2) : place.group(3));
            SourceLine line = origins.get(Math.max(1, Math.min(origins.size(), reported)) - 1);
            String severity = place.group(1) == null ? "" : place.group(1).toLowerCase(Locale.ROOT) + ": ";
            String complaint = line.fault() == null ? severity + place.group(4) : "error: " + line.fault();
            text.add(line.place() + ": " + Names.printable(complaint));
            if (!line.place().equals(quoted)) {
                text.add("    " + excerpt(line.text()));
                quoted = line.place();
            }
        }
        if (log.size() > MAX_MESSAGES) {
            text.add("... and " + (log.size() - MAX_MESSAGES) + " more.");
        }
        return text.toString();
    }

    private void add(String line, int origin) {
        lines.add(line);
        origins.add(file.lines().get(origin));
    }

    /**
     * Moves up each {@code #extension} that follows code, as engines do, since Mesa refuses it there.
     * It leaves its {@code #if} behind, so it is only enabled and no longer required.
     */
    private void hoistLateExtensions(List<String> own) {
        boolean afterCode = false;
        for (int i = 0; i < own.size(); i++) {
            Matcher extension = EXTENSION.matcher(own.get(i));
            if (afterCode && extension.matches()) {
                add("#extension " + extension.group(1) + " : enable", i);
                own.set(i, "");
            }
            afterCode |= !own.get(i).isBlank() && directive(own.get(i)).isEmpty();
        }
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
