package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.CONSTANT_SHADER;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.NO_BLENDING;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.TINY_SCISSOR;
import static io.github.gpa4j.report.internal.shared.experiments.OverrideKind.TINY_TEXTURES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.GpuBenchmark.Estimate;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments;
import io.github.gpa4j.report.internal.shared.experiments.PassExperiments.Saving;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each case is a pass of 10 ms in frames of 20 ms, whose savings go through a recording. */
class ExperimentsTest {
    private static final String PASS = "Water.draw";
    private static final long LARGE_DRAW = 30_000;

    @TempDir
    Path folder;

    @Test
    void fragmentShadingIsWhatTheShaderSavesBeyondItsTextures() throws IOException {
        Report report = record(
                6,
                saved(TINY_SCISSOR, 9),
                saved(CONSTANT_SHADER, 8),
                saved(TINY_TEXTURES, 1),
                Saving.refused(NO_BLENDING, "it does not blend"));

        assertThat(findings(report)).containsExactly("fragment-bound,Water.draw,7000000");
        assertThat(Recordings.squeezed(write(report, Report.Format.TEXT)))
                .contains("Water.draw 10.00 ms", "constant shader 8.00 ms 7.50 ms 8.50 ms 24")
                .contains("no blending no figure, since it does not blend");
        assertThat(write(report.findings(), Report.Format.CSV))
                .contains("Its draws take 10.00 ms; 7.00 ms of that is fragment shading (experiment).")
                .contains("Water.draw (Water.java:12), program 7, 1920x1080.");
        assertThat(write(report, Report.Format.HTML)).contains("Experiments", "constant shader");
    }

    @Test
    void texturesAndBlendingCanBothBeLimits() throws IOException {
        Report report = record(
                6, saved(TINY_SCISSOR, 9), saved(CONSTANT_SHADER, 6), saved(TINY_TEXTURES, 5), saved(NO_BLENDING, 4));

        assertThat(findings(report))
                .containsExactly("texture-bound,Water.draw,5000000", "blend-bound,Water.draw,4000000");
    }

    @Test
    void vertexWorkThatTheLinkerDropsIsNotTakenForFragmentShading() throws IOException {
        Report report = record(LARGE_DRAW, saved(TINY_SCISSOR, 1), saved(CONSTANT_SHADER, 8));

        assertThat(findings(report)).containsExactly("vertex-bound,Water.draw,9000000");
    }

    @Test
    void withoutTheShaderTheScissorStillShowsPixelWork() throws IOException {
        Report report = record(6, saved(TINY_SCISSOR, 9), Saving.refused(CONSTANT_SHADER, "it is a binary"));

        assertThat(write(report.findings(), Report.Format.CSV))
                .contains("fragment-bound", "9.00 ms of that is pixel work");
    }

    @Test
    void theCostOfSmallDrawsIsNotVertexWork() throws IOException {
        assertThat(findings(record(6, saved(TINY_SCISSOR, 1)))).isEmpty();
    }

    @Test
    void aSavingWithinTheNoiseNamesNothing() throws IOException {
        Estimate noisy = new Estimate(5 * MS, -MS, 9 * MS);
        Report report =
                record(LARGE_DRAW, new Saving(TINY_SCISSOR, noisy, 24, ""), new Saving(NO_BLENDING, noisy, 24, ""));

        assertThat(findings(report)).isEmpty();
        assertThat(write(report, Report.Format.TEXT)).contains("no clear saving");
    }

    @Test
    void theCostOfTimingManyDrawsIsNotVertexWorkAndTheScreenSaysSo() throws IOException {
        AgentRecording recording = AgentRecording.open(null);
        try (Game game = new Game()) {
            // In these frames the pass takes 3 ms.
            game.play(1, recording::frame);
        }
        recording.passes(new PassList(1, List.of(pass("shadows", 100, 100 * LARGE_DRAW))));
        List<Saving> savings = List.of(saved(TINY_SCISSOR, 2), saved(NO_BLENDING, 0));
        recording.experiments(new PassExperiments("shadows", 10 * MS, false, savings, ""));

        assertThat(Recordings.squeezed(recording.finishWithScreen()))
                .contains("shadows 10.00 ms 2.00 ms - - unclear timing each draw more than doubles its time")
                .doesNotContain("vertex-bound");
    }

    private static Saving saved(OverrideKind override, double millis) {
        return new Saving(override, new Estimate(millis * MS, (millis - 0.5) * MS, (millis + 0.5) * MS), 24, "");
    }

    private Report record(long vertices, Saving... savings) throws IOException {
        Path file = folder.resolve("game.gpa");
        AgentRecording recording = AgentRecording.open(file);
        recording.swap(0, 0, 20 * MS, 50, 1, -1, -1, false);
        recording.program(new ProgramSource("7", "", List.of(), List.of(), "it was loaded as a binary"));
        recording.passes(new PassList(1, List.of(pass(PASS, 1, vertices))));
        recording.experiments(PassExperiments.refused(PASS, "this is replaced by the next"));
        recording.experiments(new PassExperiments(PASS, 10 * MS, false, List.of(savings), ""));
        recording.finish();
        return Report.of(file);
    }

    private static PassFacts pass(String name, long calls, long vertices) {
        return new PassFacts(
                name,
                WorkKind.DRAW,
                new Place(List.of(new JavaFrame("game.Water", "draw", "Water.java", 12))),
                "7",
                new PassFacts.Work(1, calls, calls, 0, vertices, vertices / 3),
                1920,
                1080,
                -1,
                Map.of(),
                new PassFacts.Redundant(Map.of(), -1, Place.UNKNOWN),
                Map.of(),
                false);
    }

    /** Returns the kind, the place and the cost of each. */
    private static List<String> findings(Report report) throws IOException {
        return write(report.findings(), Report.Format.CSV)
                .lines()
                .skip(1)
                .map(row -> String.join(",", List.of(row.split(",", -1)).subList(0, 3)))
                .toList();
    }

    private static String write(Report report, Report.Format format) throws IOException {
        StringWriter text = new StringWriter();
        assertThat(report.write(format, text)).isEmpty();
        return text.toString();
    }
}
