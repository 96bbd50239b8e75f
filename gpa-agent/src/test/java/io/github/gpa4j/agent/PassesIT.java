package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.Value;
import io.github.gpa4j.agent.games.CapturedGame;
import io.github.gpa4j.agent.games.PassGame;
import io.github.gpa4j.report.internal.findings.Cost;
import io.github.gpa4j.report.internal.findings.Finding;
import io.github.gpa4j.report.internal.findings.FindingKind;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.summary.PassStatistics;
import io.github.gpa4j.report.internal.summary.PassSummary;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PassesIT {
    private static final int FRAMES = 60;

    @TempDir
    Path folder;

    @Test
    void passesAreToldApartByCallerAndProgramAndAddedUpAcrossParents() throws IOException {
        Launch launch = new Launch(folder, "counters=GPUTime,PrimitivesSubmitted");

        Diagnosis diagnosis = Diagnosis.of(launch, PassGame.class, "passes", "" + FRAMES);
        Summary summary = summary(launch);
        List<PassStatistics> passes = summary.passes().ranked();

        assertThat(passes)
                .extracting(
                        pass -> pass.name().replaceAll("program \\d+", "program N"),
                        pass -> pass.perFrame(pass.facts().work().draws()),
                        pass -> pass.perFrame(pass.facts().work().primitives()),
                        pass -> pass.facts().width() + "x" + pass.facts().height())
                .containsExactlyInAnyOrder(
                        tuple("PassGame.render (clear)", 0.0, 0.0, "0x0"),
                        tuple("PassGame.triangle < PassGame.drawWorld", 7.0, 7.0, "4x4"),
                        tuple("PassGame.triangle < PassGame.drawHud", 3.0, 3.0, "4x4"),
                        tuple("PassGame.drawTrail", 1.0, 4.0, "16x16"),
                        tuple("PassGame.applyFilters (program N: strength0)", 1.0, 1.0, "64x32"),
                        tuple("PassGame.applyFilters (program N: strength1)", 1.0, 1.0, "64x32"),
                        tuple("PassGame.applyFilters (program N: strength2)", 1.0, 1.0, "64x32"),
                        tuple("PassGame.applyFilters (program N: strength3)", 1.0, 1.0, "64x32"),
                        tuple("PassGame.applyFilters (program N: strength4)", 1.0, 1.0, "64x32"));
        assertThat(passes).allSatisfy(pass -> {
            assertThat(pass.total("PrimitivesSubmitted").value())
                    .as("the GPU's count for " + pass.name())
                    .isCloseTo(pass.perFrame(pass.facts().work().primitives()), within(1e-9));
            assertThat(pass.gpuTime().status()).isEqualTo(Value.Status.MEASURED);
        });
        assertThat(passes)
                .filteredOn(pass -> pass.name().equals("PassGame.drawTrail"))
                .singleElement()
                .satisfies(trail -> {
                    assertThat(trail.parents()).containsExactlyInAnyOrder("framebuffer 1", "framebuffer 2");
                    assertThat(trail.where()).containsPattern("^PassGame.drawTrail \\(PassGame.java:\\d+\\)");
                    ProgramSource program =
                            summary.passes().program(trail.facts().program()).orElseThrow();
                    assertThat(program.shaders().get(1).text()).isEqualTo(PassGame.fragmentSource("tint"));
                });
        assertThat(diagnosis.findings())
                .extracting(Finding::kind)
                .doesNotContain(FindingKind.LEAK, FindingKind.SMALL_DRAWS, FindingKind.REDUNDANT_STATE);
        assertThat(diagnosis.screen()).contains("Passes, in a typical frame");
    }

    @Test
    void smallDrawsAreFoundWithWhatBreaksTheirBatch() {
        assertThat(diagnose("small-draws")
                        .assertNames(FindingKind.SMALL_DRAWS, "drawLabels")
                        .evidence())
                .containsExactly(
                        "It makes 600 draws a frame, of 1 primitive each.", "The texture changes between them.");
    }

    @Test
    void redundantCallsAreFoundWithTheirFunctions() {
        Finding finding = diagnose("redundant-state").assertNames(FindingKind.REDUNDANT_STATE, "bindMaterial");

        assertThat(finding.evidence().get(0)).contains("30,000 of glUniform*", "of glUseProgram");
    }

    @Test
    void aLeakIsFoundWithItsSize() {
        assertThat(diagnose("leak").assertNames(FindingKind.LEAK, "showTooltip").cost())
                .isEqualTo(new Cost.Growth(40, 40 * 8 * 8 * 4));
    }

    private Diagnosis diagnose(String fault) {
        return Diagnosis.of(folder, PassGame.class, fault, "40");
    }

    @Test
    void threeThousandLabelledObjectsAreOneRow() throws IOException {
        Launch launch = new Launch(folder, "counters=PrimitivesSubmitted");

        launch.run(PassGame.class, "objects", "5").succeeded();

        assertThat(summary(launch).passes().ranked())
                .filteredOn(pass -> pass.facts().kind() == WorkKind.DRAW)
                .singleElement()
                .satisfies(pass -> {
                    assertThat(pass.perFrame(pass.facts().work().draws())).isEqualTo(PassGame.OBJECTS);
                    assertThat(pass.total("PrimitivesSubmitted").value()).isCloseTo(PassGame.OBJECTS, within(1.0));
                    assertThat(pass.total("PrimitivesSubmitted").estimated()).isTrue();
                });
        assertThat(launch.recorded().frames.get(0).samples())
                .filteredOn(sample -> sample.name().startsWith("PassGame.triangle"))
                .hasSizeBetween(1, 16);
    }

    @Test
    void aCapturedFrameHasEveryKindOfCallWithItsStateAndATraceHasLabelsAsText() throws IOException {
        // Mesa hands out program binaries only while its shader cache is on.
        Launch launch = new Launch(folder, "draw-by-draw=3,mode=trace")
                .withEnvironment("MESA_SHADER_CACHE_DIR=" + folder, "MESA_SHADER_CACHE_DISABLE=false");

        Outcome outcome = launch.run(CapturedGame.class).succeeded();
        PassSummary passes = summary(launch).passes();
        List<CapturedCalls.Item> calls = passes.captured().get(0).calls();

        assertThat(outcome.out()).contains("unit 1, error 0");
        assertThat(calls)
                .extracting(CapturedCalls.Item::sample, CapturedCalls.Item::target, CapturedCalls.Item::blend)
                .containsExactly(
                        tuple("clear 1 glClear", "default framebuffer", ""),
                        tuple("dispatch 1 glDispatchCompute", "", ""),
                        tuple("draw 1 glDrawArrays", "default framebuffer, 64x64", "GL_ONE, GL_ONE_MINUS_SRC_ALPHA"),
                        tuple("draw 2 glDrawArrays", "default framebuffer, 64x64", "off"),
                        tuple("blit 1 glBlitFramebuffer", "framebuffer 1", ""));
        assertThat(Recorded.values(launch.recorded().results.get(0), "GPUTime"))
                .containsKeys(
                        "default framebuffer/dispatch 1 glDispatchCompute", "framebuffer 1/blit 1 glBlitFramebuffer");
        CapturedCalls.Item draw = calls.get(2);
        assertThat(draw.depth()).isEqualTo("GL_LESS, written");
        assertThat(draw.textures()).containsExactly("image: texture 1 (8x8 GL_RGBA8)");
        assertThat(draw.stack())
                .extracting(JavaFrame::name)
                .startsWith("CapturedGame.render")
                .endsWith("CapturedGame.main");
        assertThat(passes.program(calls.get(1).program()).orElseThrow().shaders())
                .extracting(ProgramSource.Shader::stage)
                .containsExactly(ProgramSource.Stage.COMPUTE);
        assertThat(passes.program(calls.get(3).program()).orElseThrow().whyNoSource())
                .isEqualTo("it was loaded as a binary");
        assertThat(passes.ranked()).extracting(PassStatistics::name).contains("lit \"wäter\"");
        assertThat(launch.recorded().traced)
                .extracting(TracedCall::arguments)
                .contains("1, \"image\"", "GL_PROGRAM, 1, 12, \"lit \\\"wäter\\\"\"");
    }

    static Summary summary(Launch launch) throws IOException {
        return Summary.of(RecordingFile.at(launch.file()), done -> {});
    }
}
