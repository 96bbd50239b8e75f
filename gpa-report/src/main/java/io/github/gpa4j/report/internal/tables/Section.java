package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.List;

/**
 * A part of a report.
 *
 * @param title its heading
 * @param sentences what is said before the tables
 * @param tables the tables; those without rows are left out
 */
public record Section(String title, List<String> sentences, List<Table> tables) {
    /** Leaves out the empty tables. */
    public Section {
        tables = tables.stream().filter(table -> !table.rows().isEmpty()).toList();
    }

    /** Returns the section as text. */
    public String text() {
        StringBuilder text = new StringBuilder(heading(title));
        sentences.forEach(sentence -> text.append(Names.printable(sentence)).append('\n'));
        tables.forEach(table -> text.append('\n').append(table.text()));
        return text.toString();
    }

    /** Returns a heading as text. */
    public static String heading(String title) {
        return "== " + Names.printable(title) + "\n";
    }
}
