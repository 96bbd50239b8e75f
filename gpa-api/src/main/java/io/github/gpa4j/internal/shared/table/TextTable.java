package io.github.gpa4j.internal.shared.table;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.List;

/** Lays out rows of text in columns. Control characters are escaped, so that users' text cannot break a row. */
public final class TextTable {
    private final int leftAligned;
    private final List<List<String>> rows = new ArrayList<>();

    /** Starts a table whose first columns are text, aligned left; the others are numbers, aligned right. */
    public TextTable(int textColumns) {
        leftAligned = textColumns;
    }

    /** Adds a row, which may be shorter than the others. */
    public TextTable row(List<String> cells) {
        rows.add(cells.stream().map(Names::printable).toList());
        return this;
    }

    /** Adds a row, which may be shorter than the others. */
    public TextTable row(String... cells) {
        return row(List.of(cells));
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        StringBuilder out = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(i < leftAligned ? row.get(i) + padding : padding + row.get(i))
                        .append("  ");
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        return out.toString();
    }
}
