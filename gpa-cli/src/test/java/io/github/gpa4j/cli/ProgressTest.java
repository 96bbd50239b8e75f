package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final StringWriter shown = new StringWriter();
    private long now;

    @Test
    void terminalLineIsRewrittenAndWiped() {
        try (Progress progress = new Progress(new PrintWriter(shown), true, () -> now)) {
            progress.show("reading", 0.25);
            progress.show("too soon");
            now += TimeUnit.SECONDS.toNanos(1);
            progress.show("a\nb");
        }
        assertThat(shown).hasToString("\rreading 25%" + "\ra\\nb       " + "\r    \r");
    }

    @Test
    void logGetsALineOnlyWhenTheWorkIsSlow() {
        try (Progress progress = new Progress(new PrintWriter(shown), false, () -> now)) {
            progress.show("quick");
            now += TimeUnit.SECONDS.toNanos(5);
            progress.show("slow", 2);
            progress.show("too soon");
        }
        assertThat(shown).hasToString("slow 100%" + System.lineSeparator());
    }
}
