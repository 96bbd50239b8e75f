package io.github.gpa4j.agent.internal.shared.options;

import io.github.gpa4j.internal.shared.text.Names;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checked options.
 *
 * @param out the recording, or null for a summary alone
 * @param full whether the summary has every table, or fits one screen
 * @param drawByDraw the frame to sample draw by draw, or -1
 * @param traceLimit the most calls to trace
 */
public record AgentOptions(
        @Nullable Path out,
        Mode mode,
        FunctionFilter filter,
        boolean errors,
        boolean memory,
        boolean full,
        boolean overlay,
        boolean stableClocks,
        List<String> counters,
        List<Path> definitions,
        long drawByDraw,
        boolean experiments,
        boolean paused,
        Duration delay,
        Optional<Duration> duration,
        long traceLimit) {
    private static final long DEFAULT_TRACE_LIMIT = 100_000;
    private static final long MAX_TRACE_LIMIT = 1_000_000;
    private static final Pattern DURATION = Pattern.compile("([0-9]{1,7}(?:\\.[0-9]{1,3})?)(ms|s|m|)");
    private static final Pattern FUNCTION = Pattern.compile("[A-Za-z0-9_*]+");

    /**
     * Reads the options, and checks all that can be checked without a GL context.
     *
     * @throws IllegalArgumentException naming the option and the fix
     */
    public static AgentOptions parse(String argument) {
        OptionText text = new OptionText(argument);
        long drawByDraw = number(text, "draw-by-draw", Integer.MAX_VALUE, -1);
        boolean overlay = isOn(text, "overlay", false);
        boolean experiments = isOn(text, "experiments", false);
        Mode mode = text.one("mode").map(AgentOptions::mode).orElse(Mode.AUTO);
        AgentOptions options = new AgentOptions(
                text.one("out").map(AgentOptions::writable).orElse(null),
                mode,
                new FunctionFilter(patterns(text, "include"), patterns(text, "exclude")),
                isOn(text, "errors", false),
                // Following objects costs a game about as much again as counting its calls.
                isOn(text, "memory", mode != Mode.COUNT),
                isOn(text, "full", asksForTables(text)),
                overlay,
                isOn(text, "stable-clocks", false),
                counters(text.all("counters"), drawByDraw >= 0 || overlay, experiments),
                text.all("definitions").stream()
                        .map(name -> path("definitions", name))
                        .toList(),
                drawByDraw,
                experiments,
                isOn(text, "paused", false),
                duration(text, "delay").orElse(Duration.ZERO),
                duration(text, "duration"),
                number(text, "trace-limit", MAX_TRACE_LIMIT, DEFAULT_TRACE_LIMIT));
        options.checkTogether(text);
        CounterNames.check(options.counters, options.definitions);
        return options;
    }

    /** Returns what is on and what is off, for the start-up line and the summary. */
    public String describe() {
        return schedule().isEmpty() ? modes() : modes() + "; " + schedule();
    }

    /** Says what is measured, which decides what the agent costs the game. */
    public String modes() {
        StringJoiner words = new StringJoiner("; ");
        words.add(mode.description() + (mode == Mode.TRACE ? " up to " + traceLimit + " calls" : ""));
        if (!filter.include().isEmpty()) {
            words.add("only " + String.join(", ", filter.include()));
        }
        if (!filter.exclude().isEmpty()) {
            words.add("without " + String.join(", ", filter.exclude()));
        }
        if (overlay) {
            words.add("overlay on, which F9 hides");
        }
        if (stableClocks) {
            words.add("stable clocks asked for");
        }
        words.add("error checks " + (errors ? "on" : "off"));
        words.add("object memory " + (memory ? "on" : "off"));
        words.add("GPU counters " + (counters.isEmpty() ? "off" : "asked for: " + String.join(", ", counters)));
        if (mode == Mode.TIME) {
            words.add("every call timed");
        }
        return words.toString();
    }

    /** Says when it is measured; empty if throughout. */
    public String schedule() {
        StringJoiner words = new StringJoiner("; ");
        if (drawByDraw >= 0) {
            words.add("frame " + drawByDraw + " draw by draw");
        }
        if (experiments) {
            words.add("experiments on the dearest passes");
        }
        if (paused) {
            words.add("paused at the start");
        }
        if (!delay.isZero()) {
            words.add("starting after " + seconds(delay));
        }
        duration.ifPresent(length -> words.add("for " + seconds(length)));
        return words.toString();
    }

    /** Whoever asks for particular figures expects to see them, and one screen has no room for that. */
    private static boolean asksForTables(OptionText text) {
        return Stream.of("mode", "include", "exclude", "draw-by-draw")
                        .anyMatch(option -> !text.all(option).isEmpty())
                || isOn(text, "errors", false)
                || isOn(text, "memory", false)
                || text.all("counters").stream().anyMatch(counter -> !counter.equalsIgnoreCase("GPUTime"));
    }

    private static List<String> counters(List<String> named, boolean needsAny, boolean needsTime) {
        boolean hasTime = named.stream().anyMatch(name -> Names.matches(name, "GPUTime"));
        boolean addsTime = needsTime ? !hasTime : needsAny && named.isEmpty();
        return addsTime ? Stream.concat(Stream.of("GPUTime"), named.stream()).toList() : named;
    }

    private void checkTogether(OptionText text) {
        require(mode != Mode.TRACE || out != null, "Traced calls go into the recording; name one with 'out'.");
        require(
                mode == Mode.TRACE || text.one("trace-limit").isEmpty(),
                "The option 'trace-limit' needs the mode 'trace'.");
        require(
                !paused || (delay.isZero() && duration.isEmpty()),
                "The option 'paused' waits for gpa control, so it cannot go with 'delay' or 'duration'.");
        require(duration.filter(Duration::isZero).isEmpty(), "The option 'duration' must be longer than 0.");
        require(definitions.isEmpty() || !counters.isEmpty(), "The option 'definitions' needs 'counters'.");
    }

    private static Path writable(String name) {
        String pid = Long.toString(ProcessHandle.current().pid());
        Path file = path("out", name.replace("%p", pid)).toAbsolutePath();
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        String cannot = "Cannot record to " + file + ": ";
        require(!Files.isDirectory(file), cannot + "it is a folder. Name a file.");
        require(
                !Files.isRegularFile(file)
                        || Names.key(name).endsWith(".gpa")
                        || file.toFile().length() == 0,
                cannot + "it exists, and only a file whose name ends in .gpa is overwritten. Name another.");
        require(Files.isDirectory(folder), cannot + "there is no folder " + folder + ". Make it first.");
        require(Files.isWritable(Files.exists(file) ? file : folder), cannot + "it is not writable. Name another.");
        return file;
    }

    private static Path path(String option, String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException refused) {
            throw new IllegalArgumentException(
                    wrong(option, name, "a file name that this system allows (" + refused.getReason() + ")"), refused);
        }
    }

    private static Mode mode(String name) {
        return Arrays.stream(Mode.values())
                .filter(mode -> mode.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(wrong("mode", name, "auto, count, time or trace")));
    }

    private static List<String> patterns(OptionText text, String option) {
        for (String pattern : text.all(option)) {
            require(FUNCTION.matcher(pattern).matches(), wrong(option, pattern, "names like glClear or glDraw*"));
        }
        return text.all(option);
    }

    private static boolean isOn(OptionText text, String option, boolean otherwise) {
        String value = text.one(option).orElse(Boolean.toString(otherwise));
        require(value.matches("(?i)true|false"), wrong(option, value, "true or false"));
        return Boolean.parseBoolean(value);
    }

    private static long number(OptionText text, String option, long most, long otherwise) {
        return text.one(option)
                .map(value -> {
                    long number = value.matches("[0-9]{1,18}") ? Long.parseLong(value) : 0;
                    require(number >= 1 && number <= most, wrong(option, value, "a whole number from 1 to " + most));
                    return number;
                })
                .orElse(otherwise);
    }

    private static Optional<Duration> duration(OptionText text, String option) {
        return text.one(option).map(value -> {
            Matcher parts = DURATION.matcher(value);
            require(parts.matches(), wrong(option, value, "a time such as 500ms, 10s or 2m"));
            int millis =
                    switch (parts.group(2)) {
                        case "ms" -> 1;
                        case "m" -> 60_000;
                        default -> 1000;
                    };
            return Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * millis));
        });
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    private static String wrong(String option, String value, String expected) {
        return "The option '" + option + "' is '" + value + "'; give " + expected + ".";
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
