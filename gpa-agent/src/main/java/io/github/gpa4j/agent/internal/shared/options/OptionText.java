package io.github.gpa4j.agent.internal.shared.options;

import io.github.gpa4j.internal.shared.text.Names;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The form of an agent's argument: {@code name=value} pairs with commas between, and {@code %XX} for any byte. */
public final class OptionText {
    private static final List<String> LISTS = List.of("counters", "include", "exclude", "definitions");
    private static final List<String> SWITCHES =
            List.of("errors", "experiments", "full", "memory", "overlay", "paused", "stable-clocks");
    private static final List<String> SINGLE =
            List.of("out", "mode", "delay", "duration", "trace-limit", "draw-by-draw");
    private static final List<String> ALL =
            Stream.of(SINGLE, LISTS, SWITCHES).flatMap(List::stream).sorted().toList();
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private final Map<String, List<String>> values = new HashMap<>();

    /** A list goes on past a comma, so {@code counters=GPUTime,TexUnitBusy,errors} means what it seems to. */
    OptionText(String text) {
        String list = null;
        for (String part : text.split(",", -1)) {
            int equals = part.indexOf('=');
            String name = (equals < 0 ? part : part.substring(0, equals)).strip();
            if (part.isBlank()) {
                continue;
            }
            if (equals < 0 && list != null && !ALL.contains(name)) {
                add(list, name);
            } else {
                add(
                        name,
                        equals < 0
                                ? valueOfBare(name)
                                : part.substring(equals + 1).strip());
                list = LISTS.contains(name) ? name : null;
            }
        }
    }

    /** Returns one pair, with its value escaped so that no shell, JVM or locale changes it. */
    public static String pair(String name, String value) {
        return name + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** Returns each option in the form that it takes. */
    public static List<String> forms() {
        return ALL.stream().map(OptionText::form).toList();
    }

    private static String form(String name) {
        if (SWITCHES.contains(name)) {
            return name + "[=true|false]";
        }
        return name + (LISTS.contains(name) ? "=VALUE..." : "=VALUE");
    }

    List<String> all(String name) {
        return List.copyOf(values.getOrDefault(name, List.of()));
    }

    Optional<String> one(String name) {
        return all(name).stream().findFirst();
    }

    private static String valueOfBare(String name) {
        return SWITCHES.contains(name) ? "true" : "";
    }

    private void add(String name, String value) {
        if (!ALL.contains(name)) {
            throw new IllegalArgumentException("Unknown option '" + name + "'" + Names.suggestion(name, ALL)
                    + " The options are " + String.join(", ", ALL) + "; write a comma inside a value as %2C.");
        }
        if (value.isEmpty()) {
            throw new IllegalArgumentException("The option '" + name + "' needs a value.");
        }
        if (values.containsKey(name) && !LISTS.contains(name)) {
            throw new IllegalArgumentException("The option '" + name + "' is given twice; keep one.");
        }
        String decoded = ESCAPES.matcher(value)
                .replaceAll(
                        bytes -> Matcher.quoteReplacement(URLDecoder.decode(bytes.group(), StandardCharsets.UTF_8)));
        values.computeIfAbsent(name, unused -> new ArrayList<>()).add(decoded);
    }
}
