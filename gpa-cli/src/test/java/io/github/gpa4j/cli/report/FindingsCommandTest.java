package io.github.gpa4j.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.report.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsCommandTest {
    private static final int LAYERS = 30;

    @TempDir
    private static Path folder;

    private static Path recording;

    /** Layer n takes n ms. The last two shade a target of 100 pixels ten times over. */
    @BeforeAll
    static void record() throws IOException {
        recording = folder.resolve("game.gpa");
        MockBackend gpu = MockBackend.generic();
        try (GpaContext gpa = GpaContext.open(gpu);
                Recorder recorder = Recorder.toFile(gpa, recording)) {
            recorder.add("scene", gpa.measure(gpa.enable("GPUTime", "FragmentShaderInvocations"), pass -> {
                for (int layer = 1; layer <= LAYERS; layer++) {
                    try (Sample sample = pass.beginSample("layer " + layer + ", blended")) {
                        gpu.elapse(Duration.ofMillis(layer))
                                .count("FragmentShaderInvocations", layer >= LAYERS - 1 ? 1000 : 100);
                    }
                }
            }));
        }
    }

    @Test
    void theCsvHasARowForEachFindingDearestFirst() {
        CommandRun run = CommandRun.of("report", recording, "--findings", "--target-size", "10x10", "--format", "csv");

        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("finding,where,frame_ns,"),
                        line -> assertThat(line).startsWith("overdraw,\"layer 30, blended\",27000000,"),
                        line -> assertThat(line).startsWith("overdraw,\"layer 29, blended\",26100000,"));
    }

    @Test
    void theTextLeadsWithTheFindingsAndFoldsLongTablesUnlessAllIsAskedFor() {
        assertThat(CommandRun.of("report", recording, "--target-size", "10x10").out())
                .containsSubsequence("1. overdraw in layer 30, blended: 27.00 ms", "== Results: scene", "--full")
                .contains("the highest 20 of 30");
        assertThat(CommandRun.of("report", recording, "--full").out())
                .contains("layer 1, blended")
                .doesNotContain("the highest");
        assertThat(CommandRun.of("report", recording, "--findings").out())
                .contains("No cause was found")
                .doesNotContain("== Results");
    }

    @Test
    void optionsThatDoNotGoTogetherAreRefused() {
        assertThat(CommandRun.of("report", recording, "--findings", "--calls").err())
                .contains("not both");
        assertThat(CommandRun.of("report", recording, "--findings", "--format", "html")
                        .err())
                .contains("The findings alone can be written as text or csv");
        assertThat(CommandRun.of("report", recording, "--target-size", "big").err())
                .contains("Write it like 1920x1080");
    }

    @Test
    void checkListsSoundRulesAndFailsOnAFaultyOne() throws IOException {
        String rule = "format: 1\nrules:\n  Slow: {finding: blend-bound, when: %s > 5, evidence: e, advice: a}\n";
        Path sound = Files.writeString(folder.resolve("sound.yaml"), rule.formatted("ZUnitStalled"));
        Path faulty = Files.writeString(folder.resolve("faulty.yaml"), rule.formatted("ZUnitStaled"));

        assertThat(CommandRun.of("check", sound).out()).containsPattern("Slow +blend-bound");
        CommandRun refused = CommandRun.of("check", faulty);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("faulty.yaml:3:38: unknown counter 'ZUnitStaled'");
    }
}
