package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.report.internal.shared.RecordedPrograms;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Opens what the agent of release 1.1.0 wrote on llvmpipe, cut down to its first six frames. Never change the file.
 * The game made one buffer of 4 KiB, and in each of 1,300 frames drew 2 triangles as shadows and 10 as water, at 64x64.
 */
class StoredSampleTest {
    private static final Path SAMPLE =
            Project.root().resolve("gpa-report/src/test/resources/formats/release-1.1.0.gpa");

    @ParameterizedTest
    @EnumSource
    void noLineIsSkipped(Report.Format format) throws IOException {
        assertThat(Report.of(SAMPLE).write(format, Writer.nullWriter())).isEmpty();
    }

    @Test
    void theFiguresAreThoseOfTheGame() throws IOException {
        assertThat(Recordings.csv(Report.of(SAMPLE)))
                .filteredOn(row -> row.get("path").equals("water"))
                .extracting(row -> row.get("VerticesSubmitted"))
                .containsOnly("30");
        assertThat(Recordings.text(SAMPLE))
                .contains("Frames: 6\n", "Draws: 2,600", "buffer 1 4.00 KiB", "glCreateShader(GL_VERTEX_SHADER)")
                .containsPattern("\nGame.draw .* 2 12 64x64 1 shadows, water Game.draw \\(Game.java:6\\)")
                .containsPattern("\ndraw 2 glDrawArrays .* default framebuffer, 64x64")
                .containsPattern("\n no blending .*it does not blend");
    }

    @Test
    void theShadersAreThoseOfTheGame() throws IOException {
        assertThat(RecordedPrograms.in(SAMPLE).all()).singleElement().asString().contains("colour = vec4(1);");
    }
}
