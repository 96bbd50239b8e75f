package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.FillGame;
import io.github.gpa4j.agent.games.HealthyGame;
import io.github.gpa4j.agent.games.SlowGame;
import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.FindingKind;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingsIT {
    private static final int SCREEN_LINES = 45;

    @TempDir
    Path folder;

    @Test
    void overdrawAndTinyTrianglesAreFoundInTheirMethodsAndEndTheScreen() {
        Launch launch =
                new Launch(folder, "counters=GPUTime,FragmentShaderInvocations,ClippingOutputPrimitives,full=false");

        Diagnosis diagnosis = Diagnosis.of(launch, FillGame.class);

        Finding overdraw = diagnosis.assertNames(FindingKind.OVERDRAW, "drawSmoke");
        // llvmpipe counts a few fragments too many along the edges.
        assertThat(overdraw.evidence().get(0)).containsPattern(FillGame.LAYERS + "(\\.\\d+)? fragments for each pixel");
        diagnosis.assertNames(FindingKind.TINY_TRIANGLES, "drawGravel");
        assertThat(diagnosis.findings())
                .noneMatch(finding -> finding.kind() == FindingKind.OVERDRAW
                        && !finding.where().contains("drawSmoke"));
        assertThat(diagnosis.screen())
                .containsSubsequence("== Verdict", "== Findings", "overdraw in FillGame.drawSmoke")
                .doesNotContain("== Samples");
        assertThat(diagnosis.screen().lines()).hasSizeLessThanOrEqualTo(SCREEN_LINES);
    }

    @Test
    void withNoCounterToSayWhyTheGpuIsSlowItsDearestPassIsNamed() {
        Diagnosis diagnosis = Diagnosis.of(folder, SlowGame.class, "egl", "shader");

        assertThat(diagnosis.screen())
                .containsPattern("its dearest pass takes .* of the frame: SlowGame.draw\\.")
                .contains("add --experiments")
                .doesNotContain("No cause was found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"capped", "uncapped"})
    void aHealthyGameGetsNone(String pace) {
        Diagnosis diagnosis = Diagnosis.of(folder, HealthyGame.class, pace);

        assertThat(diagnosis.findings()).as(diagnosis.screen()).isEmpty();
        assertThat(diagnosis.screen()).contains("No cause was found");
    }
}
