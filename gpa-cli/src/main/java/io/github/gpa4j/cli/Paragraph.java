package io.github.gpa4j.cli;

import io.github.gpa4j.internal.shared.text.Names;

/** Long text for a terminal. */
public final class Paragraph {
    private static final int WIDTH = 100;

    private Paragraph() {}

    /** Returns whole lines: the label, then the text, wrapped at spaces and indented to where it began. */
    public static String wrap(String label, String text) {
        StringBuilder lines = new StringBuilder();
        StringBuilder line = new StringBuilder(label);
        for (String word : Names.printable(text).split(" ", -1)) {
            if (line.length() > label.length() && line.length() + word.length() > WIDTH) {
                lines.append(line.toString().stripTrailing()).append('\n');
                line = new StringBuilder(" ".repeat(label.length()));
            }
            line.append(word).append(' ');
        }
        return lines.append(line.toString().stripTrailing()).append('\n').toString();
    }
}
