package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.StallingGame;
import io.github.gpa4j.report.Report;
import io.github.gpa4j.report.internal.findings.Cost;
import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.FindingKind;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StallsIT {
    @TempDir
    Path folder;

    private Diagnosis diagnose(String fault) {
        return Diagnosis.of(folder, StallingGame.class, fault);
    }

    @Test
    void javaWorkThatFillsTheFrameIsNamed() {
        Finding finding = diagnose("java").assertNames(FindingKind.JAVA_WORK, "StallingGame.simulateCrowd");

        assertThat(finding.cost()).isInstanceOf(Cost.Steady.class);
        assertThat(finding.estimated()).isTrue();
    }

    @Test
    void javaWorkThatCausesHitchesIsNamed() {
        Finding finding = diagnose("java-hitch").assertNames(FindingKind.JAVA_WORK, "StallingGame.saveWorld");

        assertThat(finding.cost()).isInstanceOf(Cost.Hitches.class);
    }

    @Test
    void collectionsAreTracedToTheMethodThatAllocates() {
        Launch launch = new Launch(folder, "counters=GPUTime").option("-Xms400m", "-Xmx400m", "-Xmn100m");

        Diagnosis.of(launch, StallingGame.class, "garbage")
                .assertNames(FindingKind.GC_PAUSE, "StallingGame.spawnParticles");
    }

    @Test
    void aCompileInPlayIsNamedAndThatOfTheFirstFrameIsNot() {
        Finding finding = diagnose("compile").assertNames(FindingKind.SHADER_COMPILE, "StallingGame.buildEffect");

        assertThat(((Cost.Hitches) finding.cost()).frames()).isEqualTo(1);
        assertThat(finding.evidence().get(1)).startsWith("Frame #" + StallingGame.HITCH_FRAME + " ");
    }

    @Test
    void anUploadIsNamedWithItsSizeAndItsFrameSaysSo() throws IOException {
        Launch launch = new Launch(folder, "counters=GPUTime");

        Finding finding = Diagnosis.of(launch, StallingGame.class, "upload")
                .assertNames(FindingKind.UPLOAD, "StallingGame.streamTerrain");

        assertThat(finding.evidence().get(0)).contains("glTexImage2D sends 64.00 MiB");
        StringWriter text = new StringWriter();
        Report.of(launch.file()).write(Report.Format.TEXT, text);
        assertThat(text.toString())
                .containsPattern("#" + StallingGame.HITCH_FRAME
                        + " .* hitch .*upload of 64.00 MiB \\(glTexImage2D\\) in StallingGame.streamTerrain");
    }

    @ParameterizedTest
    @CsvSource({"read-back, glReadPixels", "query, glGetQueryObjectiv"})
    void aWaitInEveryFrameIsNamed(String wait, String function) {
        Finding finding = diagnose(wait).assertNames(FindingKind.GPU_WAIT, "StallingGame.pickObject");

        assertThat(finding.cost()).isInstanceOf(Cost.Steady.class);
        assertThat(finding.evidence().get(0)).contains(function);
    }

    @ParameterizedTest
    @CsvSource({"finish, glFinish", "fence, glClientWaitSync", "map, glMapBuffer"})
    void aWaitThatKeepsTheGpuAndJavaFromOverlappingIsNamed(String wait, String function) {
        Finding finding = diagnose(wait).assertNames(FindingKind.GPU_WAIT, "StallingGame.awaitDraw");

        assertThat(finding.cost()).isInstanceOf(Cost.Steady.class);
        assertThat(finding.evidence().get(0)).contains(function);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleeping-cap", "spinning-cap", "uncapped", "loading"})
    void aHealthyGameGetsNone(String game) {
        assertThat(diagnose(game).findings()).isEmpty();
    }

    @Test
    void aRuntimeWithoutManagementSaysWhatItCannotSeeAndSeesTheRest() {
        Launch launch =
                new Launch(folder, "counters=GPUTime").option("--limit-modules", "java.instrument,jdk.unsupported");

        Diagnosis diagnosis = Diagnosis.of(launch, StallingGame.class, "java");

        diagnosis.assertNames(FindingKind.JAVA_WORK, "StallingGame.simulateCrowd");
        assertThat(diagnosis.screen()).contains("Garbage collections are not seen", "java.management");
    }
}
