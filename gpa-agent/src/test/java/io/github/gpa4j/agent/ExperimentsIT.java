package io.github.gpa4j.agent;

import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.CONSTANT_SHADER;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.NO_BLENDING;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.TINY_SCISSOR;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.TINY_TEXTURES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.EsGame;
import io.github.gpa4j.agent.games.ExperimentGame;
import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.FindingKind;
import io.github.gpa4j.report.internal.findings.Findings;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentsIT {
    @TempDir
    Path folder;

    private Launch launch;
    private List<String> pictures;
    private String screen;
    private Summary summary;

    @Test
    void theyTellVertexFromFragmentWorkAndLeaveThePictureAsItWas() throws IOException {
        play("plain", 260);

        Diagnosis diagnosis = new Diagnosis(Findings.of(summary), screen);
        diagnosis.assertNames(FindingKind.VERTEX_BOUND, "drawTerrain");
        diagnosis.assertNames(FindingKind.FRAGMENT_BOUND, "drawWater");
        assertThat(diagnosis.findings())
                .extracting(Finding::kind)
                .containsOnlyOnce(FindingKind.VERTEX_BOUND, FindingKind.FRAGMENT_BOUND)
                .doesNotContain(FindingKind.TEXTURE_BOUND, FindingKind.BLEND_BOUND);
        assertThat(of("drawWater").savings()).as(screen).hasSize(4).allMatch(Saving::measured);
        assertThat(refusal("drawTerrain", NO_BLENDING)).isEqualTo("it does not blend");
        assertThat(refusal("drawTerrain", TINY_TEXTURES)).startsWith("it samples no colour texture");
        // The picture itself shows that each of the four overrides did something else.
        assertThat(Set.copyOf(pictures)).hasSizeGreaterThanOrEqualTo(5);
        assertOnlyExperimentsChangedThePicture("plain");
    }

    @Test
    void aPassThatAnOverrideCannotReachGivesAReason() throws IOException {
        play("awkward", 230);

        assertThat(refusal("drawCached", CONSTANT_SHADER)).contains("binary");
        assertThat(of("drawCached").saving(TINY_SCISSOR)).isPresent();
        assertThat(refusal("drawFixed", CONSTANT_SHADER)).contains("fixed function");
        assertThat(of("drawFixed").saving(NO_BLENDING)).isPresent();
        assertThat(of("moveParticles").refusal()).contains("compute shader");
        assertThat(of("drawQueried").refusal()).contains("occlusion query");
        assertOnlyExperimentsChangedThePicture("awkward");
    }

    @Test
    void openGlEsGivesAReason() {
        String said =
                new Launch(folder, "experiments").run(EsGame.class).succeeded().err();

        assertThat(said).contains("they need desktop OpenGL").doesNotContain("fault");
    }

    private void play(String scene, int frames) throws IOException {
        // With no threads of its own, llvmpipe does not wait for a core at every draw.
        launch = new Launch(folder, "experiments").withEnvironment("LP_NUM_THREADS=0");
        var outcome = launch.run(ExperimentGame.class, scene, "" + frames).succeeded();
        pictures = outcome.out().lines().toList();
        screen = outcome.err();
        summary = Summary.of(RecordingFile.at(launch.file()), done -> {});
        assertThat(screen).contains("The experiments have ended");
    }

    private void assertOnlyExperimentsChangedThePicture(String scene) {
        String own = new Launch(folder, "")
                .withoutAgent()
                .run(ExperimentGame.class, scene, "1")
                .succeeded()
                .out()
                .strip();
        Recorded recorded = launch.recorded();
        Set<Long> disturbed =
                recorded.swaps.stream().filter(Swap::disturbed).map(Swap::index).collect(Collectors.toSet());

        assertThat(disturbed).isNotEmpty().doesNotContain(pictures.size() - 1L);
        assertThat(recorded.frames)
                .noneMatch(frame -> disturbed.contains(frame.timing().index()));
        for (int frame = 0; frame < pictures.size(); frame++) {
            if (!disturbed.contains((long) frame)) {
                assertThat(pictures.get(frame)).as("frame %d", frame).isEqualTo(own);
            }
        }
    }

    private PassExperiments of(String method) {
        List<PassExperiments> matching = summary.experiments().all().stream()
                .filter(experiments -> experiments.pass().contains(method))
                .toList();
        assertThat(matching).as("experiments on %s%n%s", method, screen).hasSize(1);
        return matching.get(0);
    }

    private String refusal(String method, OverrideKind override) {
        return of(method).savings().get(override.ordinal()).refusal();
    }
}
