package io.github.gpa4j.report.internal.export;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Writes rows of CSV, as RFC 4180 has them but for the line feed, in which text stays text in a spreadsheet too. */
final class CsvRow {
    /** What a spreadsheet would run as a formula, or read as a number, date or truth value; and our own mark. */
    private static final Pattern NOT_PLAIN_TEXT = Pattern.compile(
            "\\s*+[=+\\-@'\uFF1D\uFF0B\uFF0D\uFF20].*|[\\t\\r].*|[\\s$(.]*+\\d[\\d\\s.,:/%eE)+\\-]*+|true|false",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    private final Writer out;
    private boolean first = true;

    CsvRow(Writer out) {
        this.out = out;
    }

    CsvRow text(String text) throws IOException {
        String marked = NOT_PLAIN_TEXT.matcher(text).matches() ? "'" + text : text;
        // Where the decimal mark is a comma, spreadsheets split at semicolons.
        boolean quoted = marked.chars().anyMatch(c -> c == '"' || c == ',' || c == ';' || c < ' ')
                || !marked.equals(marked.strip());
        return cell(quoted ? '"' + marked.replace("\"", "\"\"") + '"' : marked);
    }

    CsvRow whole(long number) throws IOException {
        return cell(Long.toString(number));
    }

    /** NaN gives an empty cell. */
    CsvRow number(double number) throws IOException {
        if (!Double.isFinite(number)) {
            return empty(1);
        }
        if (number == (double) (long) number) {
            return whole((long) number);
        }
        return cell(new BigDecimal(NumberOutput.toString(number, true))
                .stripTrailingZeros()
                .toPlainString());
    }

    CsvRow empty(int cells) throws IOException {
        for (int i = 0; i < cells; i++) {
            cell("");
        }
        return this;
    }

    /** Adds cells that are already CSV. */
    CsvRow cell(String csv) throws IOException {
        if (!first) {
            out.write(',');
        }
        first = false;
        out.write(csv);
        return this;
    }

    void end() throws IOException {
        out.write('\n');
        first = true;
    }
}
