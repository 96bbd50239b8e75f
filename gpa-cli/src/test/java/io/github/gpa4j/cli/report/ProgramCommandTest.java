package io.github.gpa4j.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramCommandTest {
    private static final String FRAGMENT = "// grün\nvoid main() {}";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void recordAnObfuscatedGame() throws IOException {
        file = folder.resolve("game.gpa");
        List<ProgramSource.Shader> shaders = List.of(
                new ProgramSource.Shader(ProgramSource.Stage.VERTEX, "vertex"),
                new ProgramSource.Shader(ProgramSource.Stage.FRAGMENT, FRAGMENT));
        PassFacts pass = new PassFacts(
                "b.c",
                WorkKind.DRAW,
                new Place(List.of(new JavaFrame("a.b", "c", "", 0))),
                "7",
                new PassFacts.Work(1, 1, 1, 0, 3, 1),
                8,
                8,
                -1,
                Map.of(),
                new PassFacts.Redundant(Map.of(), -1, Place.UNKNOWN),
                Map.of(),
                false);
        AgentRecording recording = AgentRecording.open(file);
        recording.program(new ProgramSource("7", "water", List.of(), shaders, ""));
        recording.program(new ProgramSource("8", "", List.of(), List.of(), "it was loaded as a binary"));
        recording.passes(new PassList(1, List.of(pass)));
        recording.finish();
    }

    @Test
    void itListsTheProgramsAndWritesOneOutByNumberOrLabel() {
        Path shaders = folder.resolve("new/shaders");

        assertThat(CommandRun.of("program", file).out()).containsPattern("program 7 'water' +1 +vert, frag +b\\.c");
        assertThat(CommandRun.of("program", file, 7, "--out", shaders).out())
                .contains("gpa shader " + shaders.resolve("program-7.frag"));
        assertThat(shaders.resolve("program-7.frag"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(FRAGMENT);
        assertThat(shaders.resolve("program-7.vert")).hasContent("vertex");
        assertThat(CommandRun.of("program", file, "water", "--out", shaders).status())
                .isZero();
    }

    @Test
    void itKeepsAnEditedFileAndSaysWhatIsMissing() throws IOException {
        Path edited = Files.writeString(folder.resolve("program-7.frag"), "my work");

        assertThat(CommandRun.of("program", file, 7, "--out", folder).err()).contains("exists and has other text");
        assertThat(edited).hasContent("my work");
        assertThat(folder.resolve("program-7.vert")).doesNotExist();
        assertThat(CommandRun.of("program", file, 8).err()).contains("since it was loaded as a binary");
        assertThat(CommandRun.of("program", file, 9).err()).contains("has no program '9'");
    }

    @Test
    void theReportSaysWhyThePlacesHaveLessDetail() {
        assertThat(CommandRun.of("report", file).out()).contains("look obfuscated", "no line numbers");
    }
}
