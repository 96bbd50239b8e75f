package io.github.gpa4j.fuzz;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.formula.FormulaSyntaxException;
import io.github.gpa4j.mock.MockBackend;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Parses a formula and, if it holds, measures it on a chip whose blocks are read in several ways. */
public final class FormulaTarget {
    private FormulaTarget() {}

    /** Tries one input. */
    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String formula = new String(bytes, StandardCharsets.UTF_8);
        try {
            FormulaParser.parse(formula);
        } catch (FormulaSyntaxException refusal) {
            Objects.checkIndex(refusal.offset(), formula.length() + 1);
            return;
        }
        String yaml = "format: 1\ncounters:\n  Fuzzed: {unit: percentage, summary: s, formula: '"
                + formula.replace("'", "''") + "'}\n";
        MockBackend mock = MockBackend.of("navi21");
        GpaContext opened;
        try {
            opened = GpaContext.builder(mock)
                    .definitions(Checks.asFile(yaml.getBytes(StandardCharsets.UTF_8)))
                    .open();
        } catch (IllegalArgumentException refusal) {
            Checks.requireNamesTheFile(refusal);
            return;
        }
        try (GpaContext gpa = opened) {
            Checks.measure(gpa, mock, "Fuzzed");
        }
    }
}
