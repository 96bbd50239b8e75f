package io.github.gpa4j.internal.shared.table;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays tables out for a terminal. All text is escaped, so that a user's name cannot break a row or the screen. */
public final class TextRenderer {
    private static final int MAX_SHARED_LABEL = 44;
    private static final int MAX_SHARED_VALUE = 15;
    private static final String INDENT = "  ";
    private static final String GAP = "  ";

    private TextRenderer() {}

    /** Returns a section: its heading, its sentences and its tables. */
    public static String render(Section section) {
        String gap = section.sentences().isEmpty() || section.tables().isEmpty() ? "" : "\n";
        return lines(Stream.concat(Stream.of("== " + section.title()), section.sentences().stream()))
                + gap
                + render(section.tables());
    }

    /** Returns tables with a blank line between them. Below them, each reason is given once, as a numbered footnote. */
    public static String render(List<Table> tables) {
        Map<String, Integer> footnotes = new LinkedHashMap<>();
        List<String> parts = new ArrayList<>();
        for (Table table : tables) {
            Table shown = table.withoutBlankColumns();
            List<List<String>> grid = grid(shown, cell -> reference(cell, footnotes) + cell.format());
            parts.add(align(shown.columns(), grid));
        }
        return String.join("\n", parts)
                + lines(footnotes.entrySet().stream().map(note -> "[" + note.getValue() + "] " + note.getKey()))
                + notes(tables);
    }

    /**
     * Returns tables of the same shape as one long table, in which each part repeats the headings after a blank line.
     * Footnote numbers would crowd so many rows, so the reasons are listed under their signs. A part with an
     * unusually long cell is aligned on its own, so that it does not widen the others.
     */
    public static String renderAligned(List<Table> parts) {
        if (parts.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        List<List<String>> together = new ArrayList<>();
        for (Table part : parts) {
            List<List<String>> grid = grid(part, Cell::format);
            grid.add(0, List.of());
            if (grid.stream().anyMatch(TextRenderer::oversized)) {
                text.append(align(part.columns(), together)).append(align(part.columns(), grid));
                together.clear();
            } else {
                together.addAll(grid);
            }
        }
        text.append(align(parts.get(0).columns(), together));
        String legend = lines(parts.stream()
                .flatMap(part -> part.rows().stream())
                .flatMap(row -> row.cells().stream())
                .filter(Cell.Amount.class::isInstance)
                .map(Cell.Amount.class::cast)
                .filter(amount -> !amount.note().isEmpty())
                .sorted(Comparator.comparing(Cell.Amount::status))
                .map(amount -> amount.mark() + " " + amount.note())
                .distinct());
        return text + (legend.isEmpty() ? "" : "\n" + legend) + notes(parts);
    }

    private static boolean oversized(List<String> row) {
        return row.stream().limit(1).anyMatch(label -> label.length() > MAX_SHARED_LABEL)
                || row.stream().skip(1).anyMatch(value -> value.length() > MAX_SHARED_VALUE);
    }

    private static String reference(Cell cell, Map<String, Integer> footnotes) {
        return cell instanceof Cell.Amount amount && !amount.note().isEmpty()
                ? "[" + footnotes.computeIfAbsent(amount.note(), first -> footnotes.size() + 1) + "] "
                : "";
    }

    private static List<List<String>> grid(Table table, Function<Cell, String> format) {
        List<List<String>> grid = new ArrayList<>();
        List<String> titles = table.columns().stream()
                .map(column -> Names.printable(column.title()))
                .toList();
        if (!titles.stream().allMatch(String::isEmpty)) {
            grid.add(titles);
        }
        for (Row row : table.rows()) {
            List<String> texts = new ArrayList<>();
            for (Cell cell : row.cells()) {
                texts.add((texts.isEmpty() ? INDENT.repeat(row.depth()) : "") + Names.printable(format.apply(cell)));
            }
            grid.add(texts);
        }
        return grid;
    }

    private static String align(List<Column> columns, List<List<String>> grid) {
        int[] widths = new int[columns.size()];
        for (List<String> texts : grid) {
            for (int i = 0; i < texts.size(); i++) {
                widths[i] = Math.max(widths[i], texts.get(i).length());
            }
        }
        StringBuilder out = new StringBuilder();
        for (List<String> texts : grid) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < texts.size(); i++) {
                String padding = " ".repeat(widths[i] - texts.get(i).length());
                line.append(columns.get(i).numeric() ? padding + texts.get(i) : texts.get(i) + padding)
                        .append(GAP);
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        return out.toString();
    }

    private static String notes(List<Table> tables) {
        return lines(tables.stream().flatMap(table -> table.notes().stream()));
    }

    private static String lines(Stream<String> lines) {
        return lines.map(line -> Names.printable(line) + "\n").collect(Collectors.joining());
    }
}
