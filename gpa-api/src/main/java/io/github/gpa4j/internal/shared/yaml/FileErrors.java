package io.github.gpa4j.internal.shared.yaml;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What is wrong with some files, gathered so that it can be reported together. */
public final class FileErrors {
    private static final int MAX_SHOWN = 100;
    private static final int MAX_QUOTED_LENGTH = 100;

    /** Comparing names is slow. A large file can hold a fault on every line, and as many names to compare each with. */
    private static final long MAX_LETTER_PAIRS = 50_000_000;

    private static final int LETTER_PAIRS_TO_LIST_A_NAME = 1000;

    private final List<Fault> shown = new ArrayList<>();
    private int count;
    private long letterPairs;

    /** Returns a file's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text) + "'";
    }

    /** Notes a fault. The message starts in lower case, and names the cause and the fix. */
    public void add(Position position, String message) {
        if (count++ < MAX_SHOWN) {
            shown.add(new Fault(position, message));
        }
    }

    /** Notes a fault that is about an unknown name, and ends its message with the nearest known ones. */
    public void unknown(Position position, String message, String name, Supplier<Collection<String>> known) {
        Collection<String> candidates = count < MAX_SHOWN && letterPairs < MAX_LETTER_PAIRS ? known.get() : List.of();
        for (String candidate : candidates) {
            letterPairs += LETTER_PAIRS_TO_LIST_A_NAME + (long) name.length() * candidate.length();
        }
        add(position, message + (letterPairs < MAX_LETTER_PAIRS ? Names.suggestion(name, candidates) : "."));
    }

    /** Returns whether nothing was found wrong. */
    public boolean isEmpty() {
        return count == 0;
    }

    /** Returns a line for each fault, as {@code file:line:column: message}, in that order. */
    public List<String> lines() {
        List<String> lines = shown.stream()
                .sorted(Comparator.comparing((Fault fault) -> fault.position().file())
                        .thenComparingInt(fault -> fault.position().line())
                        .thenComparingInt(fault -> fault.position().column()))
                .map(fault -> Names.printable(fault.position() + ": " + fault.message()))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        if (count > MAX_SHOWN) {
            lines.add("... and " + (count - MAX_SHOWN) + " more faults.");
        }
        return lines;
    }

    /** Throws an {@link IllegalArgumentException} whose message is {@link #lines}, if there are any. */
    public void throwIfAny() {
        if (!isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", lines()));
        }
    }

    private record Fault(Position position, String message) {}
}
