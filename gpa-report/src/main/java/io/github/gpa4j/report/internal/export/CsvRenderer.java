package io.github.gpa4j.report.internal.export;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.Row;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.text.Names;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Writes tables as CSV, as RFC 4180 has it but for the line feed. Text stays text in a spreadsheet and in a terminal.
 * An amount is a bare number, so a table whose amounts can be doubtful needs a column for their status.
 */
public final class CsvRenderer {
    /** What a spreadsheet would run as a formula, or read as a number, date or truth value; and our own mark. */
    private static final Pattern NOT_PLAIN_TEXT = Pattern.compile(
            "\\s*+[=+\\-@'\uFF1D\uFF0B\uFF0D\uFF20].*|[\\t\\r].*|[\\s$(.]*+\\d[\\d\\s.,:/%eE)+\\-]*+|true|false",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    private static final int MAX_REMEMBERED = 1000;

    private final Writer out;
    /** The same few paths and statuses fill millions of rows. */
    private final Map<String, String> encoded = new HashMap<>();

    /** Writes the heading row. */
    CsvRenderer(List<Column> columns, Writer out) throws IOException {
        this.out = out;
        write(new Row(0, columns.stream().map(column -> Cell.text(column.key())).toList()));
    }

    /** Writes a whole table. Blank columns are kept, so that scripts always find the same ones. */
    public static void write(Table table, Writer out) throws IOException {
        CsvRenderer csv = new CsvRenderer(table.columns(), out);
        for (Row row : table.rows()) {
            csv.write(row);
        }
    }

    void write(Row row) throws IOException {
        StringJoiner line = new StringJoiner(",", "", "\n");
        for (Cell cell : row.cells()) {
            line.add(
                    cell instanceof Cell.Amount amount
                            ? number(amount.value())
                            : encoded.computeIfAbsent(cell.format(), CsvRenderer::text));
        }
        out.write(line.toString());
        if (encoded.size() > MAX_REMEMBERED) {
            encoded.clear();
        }
    }

    private static String text(String raw) {
        String text = Names.printableLines(raw);
        String marked = NOT_PLAIN_TEXT.matcher(text).matches() ? "'" + text : text;
        // Where the decimal mark is a comma, spreadsheets split at semicolons.
        boolean quoted = marked.chars().anyMatch(c -> c == '"' || c == ',' || c == ';' || c < ' ')
                || !marked.equals(marked.strip());
        return quoted ? '"' + marked.replace("\"", "\"\"") + '"' : marked;
    }

    private static String number(double number) {
        if (!Double.isFinite(number)) {
            return "";
        }
        if (number == (double) (long) number) {
            return Long.toString((long) number);
        }
        return new BigDecimal(NumberOutput.toString(number, true))
                .stripTrailingZeros()
                .toPlainString();
    }
}
