package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"report", "report a.gpa", "report a.gpa --format", "plan --device generic", "check"})
    void anErrorQuotesAnArgumentWithItsControlsEscaped(String command) {
        StringWriter said = new StringWriter();
        PrintWriter both = new PrintWriter(said, true);

        Gpa.commandLine().setOut(both).setErr(both).execute((command + " x\u001b[2J").split(" "));

        assertThat(said.toString()).contains("x\\x1b[2J").doesNotContain("\u001b[2J");
    }
}
