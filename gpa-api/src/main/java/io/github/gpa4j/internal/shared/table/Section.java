package io.github.gpa4j.internal.shared.table;

import java.util.List;

/**
 * A part of a report.
 *
 * @param title its heading
 * @param sentences what is said before the tables
 * @param tables the tables; those without rows are left out
 */
public record Section(String title, List<String> sentences, List<Table> tables) {
    /** Copies the lists, and leaves out the empty tables. */
    public Section {
        sentences = List.copyOf(sentences);
        tables = tables.stream().filter(table -> !table.rows().isEmpty()).toList();
    }

    /** Returns the section as text for a terminal. */
    @Override
    public String toString() {
        return TextRenderer.render(this);
    }
}
