package io.github.gpa4j.internal.shared.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds a table of labels and texts, with no heading row. */
public final class FactList {
    private final List<Map.Entry<String, String>> facts = new ArrayList<>();
    private final int depth;

    /** Starts a list whose labels are indented to this depth. */
    public FactList(int depth) {
        this.depth = depth;
    }

    /** Adds a row. */
    public FactList add(String label, String text) {
        facts.add(Map.entry(label, text));
        return this;
    }

    /** Returns the table. */
    public Table table() {
        return new TableLayout<Map.Entry<String, String>>()
                .depth(fact -> depth)
                .text("", Map.Entry::getKey)
                .text("", Map.Entry::getValue)
                .table(facts);
    }
}
