package io.github.gpa4j.cli.counters;

import io.github.gpa4j.Unit;
import io.github.gpa4j.cli.Paragraph;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.PrintWriter;

/** Text for a terminal: labelled paragraphs that wrap, with nothing in them that the terminal would act on. */
final class Page {
    private static final int LABEL_WIDTH = 12;

    private final PrintWriter out;

    Page(PrintWriter out) {
        this.out = out;
    }

    /** Returns "1 pass" or "2 passes". */
    static String count(int count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    static String unit(Unit unit) {
        return Names.key(unit.name());
    }

    void line(String text) {
        out.println(Names.printable(text));
    }

    /** Starts a section. */
    void heading(String text) {
        out.println();
        line(text);
    }

    /** Prints a labelled paragraph, unless its text is empty. */
    void field(String label, String text) {
        field(label, LABEL_WIDTH, text);
    }

    /** Like {@link #field(String, String)}, with room for labels of this length. */
    void field(String label, int labelWidth, String text) {
        if (text.isEmpty()) {
            return;
        }
        String padding = " ".repeat(Math.max(0, labelWidth - label.length()));
        out.print(Paragraph.wrap("  " + Names.printable(label) + padding + "  ", text.replaceAll("\\s+", " ")));
    }
}
