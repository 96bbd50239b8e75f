package io.github.gpa4j.agent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NotesTest {
    @Test
    void aFloodOfRequestsKeepsTheLatestOutcomesAndEveryWarning() {
        Notes notes = new Notes();
        notes.addOutcome("Run 0 ended.");
        notes.add("Tracing stopped.");
        IntStream.range(1, 1000).forEach(run -> notes.addOutcome("Run " + run + " ended."));

        assertThat(notes.all())
                .hasSize(1 + 16 + 1)
                .startsWith("Tracing stopped.", "Run 984 ended.")
                .endsWith("Run 999 ended.", "Not listed: 984 earlier notes on counters and experiments.");
    }
}
