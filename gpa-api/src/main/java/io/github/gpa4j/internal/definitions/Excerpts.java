package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses single entries of a long shipped file. A game needs one chip and a few counters, and in a cold JVM parsing the
 * hundreds of others would take a quarter of its first {@code enable}. Thread-safe.
 *
 * <p>The file must have one table, in which each entry starts on a line that is indented by two spaces.
 */
final class Excerpts {
    private static final String INDENT = "\n  ";

    private final String file;
    private final String text;
    private final String searched;
    private final int firstEntry;
    private final Map<Integer, DefinitionFile> byStart = new HashMap<>();

    Excerpts(String file, String text) {
        this.file = file;
        this.text = text;
        searched = Names.key(text);
        int start = 0;
        while (!startsEntry(start)) {
            start++;
        }
        firstEntry = start;
    }

    /** Returns a file for each entry whose text has a word in it, in any letter case. */
    synchronized List<DefinitionFile> mentioning(String word) {
        List<DefinitionFile> found = new ArrayList<>();
        String key = Names.key(word);
        for (int at = searched.indexOf(key, firstEntry); at >= 0 && at < text.length(); ) {
            int start = at;
            while (!startsEntry(start)) {
                start--;
            }
            int end = at + 1;
            while (end < text.length() && !startsEntry(end)) {
                end++;
            }
            found.add(entry(start, end));
            at = searched.indexOf(key, end);
        }
        return found;
    }

    private boolean startsEntry(int at) {
        return text.startsWith(INDENT, at) && Character.isLetterOrDigit(text.charAt(at + INDENT.length()));
    }

    private DefinitionFile entry(int start, int end) {
        DefinitionFile entry = byStart.get(start);
        if (entry == null) {
            entry = ShippedFiles.definitions(file, text.substring(0, firstEntry) + text.substring(start, end));
            byStart.put(start, entry);
        }
        return entry;
    }
}
