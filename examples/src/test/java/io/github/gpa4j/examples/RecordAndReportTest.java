package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.report.Report;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordAndReportTest {
    @Test
    void theReportFindsTheSlowFrame(@TempDir Path folder) throws IOException {
        RecordAndReport.main(new String[] {folder.toString()});

        StringWriter text = new StringWriter();
        assertThat(Report.of(folder.resolve("game.gpa")).write(Report.Format.TEXT, text))
                .isEmpty();
        assertThat(text.toString())
                .contains("Frames: " + RecordAndReport.FRAMES, "Slowest: #" + RecordAndReport.SLOW_FRAME)
                .containsPattern("scene/water +texture unit");
        assertThat(folder.resolve("game.html")).content().startsWith("<!DOCTYPE html>");
    }
}
