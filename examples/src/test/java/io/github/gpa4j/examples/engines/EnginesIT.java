package io.github.gpa4j.examples.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import io.github.gpa4j.report.internal.shared.passes.WorkKind;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real engines on llvmpipe under Xvfb. The expected counts follow from what each scene holds. */
class EnginesIT implements EntrySink {
    private static final int FRAMES = 20;
    private static final String AGENT = "-javaagent:" + Project.root().resolve("gpa-agent/target/gpa-agent.jar");
    private static final long SPRITES = FRAMES * LibGdxGame.SPRITES;
    private static final long LINES = FRAMES * LibGdxGame.MAP_LINES;
    private static final long BOXES = FRAMES * (JmeGame.CRATES + JmeGame.PANES);
    private static final List<Draws> LIBGDX_DRAWS = List.of(
            new Draws("GL_LINES", FRAMES, 0, 2 * LINES, LINES),
            new Draws("GL_TRIANGLES", SPRITES, 0, 6 * SPRITES, 2 * SPRITES));
    private static final Draws JME_DRAWS = new Draws("GL_TRIANGLES", BOXES, 0, 36 * BOXES, 12 * BOXES);

    @TempDir
    Path folder;

    private CallSummary total;
    private Capture lastFrame;
    private List<PassFacts> passes;

    @Test
    void libGdxUnderTheAgentAgreesWithItsGlProfiler() throws IOException {
        Outcome outcome = underAgent("counters=PrimitivesSubmitted", LibGdxGame.class, "--gl-profiler");

        assertThat(total.draws()).isEqualTo(LIBGDX_DRAWS);
        assertThat(outcome.out())
                .contains("GLProfiler: " + (FRAMES + SPRITES) + " draws, " + (2 * LINES + 6 * SPRITES) + " vertices, "
                        + calls("glBindTexture") + " texture bindings, " + calls("glUseProgram") + " shader switches");
        assertThat(primitivesByPath())
                .contains(
                        entry("framebuffer 1", 1.0 * LibGdxGame.MAP_LINES),
                        entry("default framebuffer", 2.0 * LibGdxGame.SPRITES));
        assertThat(passes)
                .filteredOn(pass -> pass.kind() == WorkKind.DRAW)
                .allSatisfy(pass -> assertThat(pass.name()).startsWith("LibGdxGame."))
                .extracting(pass -> pass.work().draws() / pass.work().frames())
                .containsExactly(1L, (long) LibGdxGame.SPRITES);
    }

    @Test
    void libGdxCallsTheLibrary() {
        Outcome outcome = child().run(LibGdxProfiled.class, "" + FRAMES, "--gl-profiler");

        assertThat(outcome.succeeded().out())
                .contains("map: 10.0 primitives a frame", "sprites: 400.0 primitives a frame")
                .contains("GLProfiler: " + (FRAMES + SPRITES) + " draws");
    }

    @Test
    void jmeUnderTheAgentHasItsDebugGroupsAsSamples() throws IOException {
        underAgent("counters=PrimitivesSubmitted", JmeGame.class, "--debug-groups");

        assertThat(total.draws()).containsExactly(JME_DRAWS);
        assertThat(total.frames()).isEqualTo(FRAMES);
        assertThat(primitivesByPath())
                .contains(
                        entry("Opaque/crate", 12.0 * JmeGame.CRATES), entry("Transparent/pane", 12.0 * JmeGame.PANES));
    }

    /** The agent is there to see the passes, and shows that it leaves the game's own copy of gpa4j alone. */
    @Test
    void jmePostFiltersAreToldApartByTheLibraryAndByTheAgent() throws IOException {
        Outcome outcome = underAgent("counters=GPUTime", JmeProfiled.class, "--filters");

        assertThat(outcome.out()).contains("FogFilter: 2.0 primitives a frame", "FXAAFilter: 2.0 primitives a frame");
        assertThat(passes)
                .extracting(PassFacts::name)
                .filteredOn(name -> name.startsWith("FilterPostProcessor.renderProcessing (program"))
                .satisfiesExactly(
                        fog -> assertThat(fog).contains("m_Fog"),
                        antiAliasing ->
                                assertThat(antiAliasing).containsAnyOf("m_SubPixelShift", "m_SpanMax", "m_ReduceMul"));
    }

    /** The agent is there to count the draws. */
    @Test
    void jmeCallsTheLibrary() throws IOException {
        Outcome outcome = underAgent("mode=count", JmeProfiled.class, "--no-debug-groups");

        assertThat(outcome.out()).contains("Opaque: 240.0 primitives a frame", "Transparent: 60.0 primitives a frame");
        assertThat(total.draws()).containsExactly(JME_DRAWS);
    }

    private static ChildJvm child() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).underXvfb();
    }

    private Outcome underAgent(String options, Class<?> game, String argument) throws IOException {
        Path file = folder.resolve("game.gpa");
        Outcome outcome = child().option(AGENT + "=out=" + file + "," + options).run(game, "" + FRAMES, argument);
        assertThat(outcome.succeeded().err()).doesNotContain("detached", "Exception");
        assertThat(RecordingFile.at(file).play(this, progress -> {})).isEmpty();
        return outcome;
    }

    private long calls(String function) {
        return total.functions().stream()
                .filter(row -> row.function().equals(function))
                .mapToLong(FunctionCalls::calls)
                .sum();
    }

    private Map<String, Double> primitivesByPath() {
        Map<String, Double> primitives = new LinkedHashMap<>();
        String[] paths = lastFrame.paths();
        for (int i = 0; i < paths.length; i++) {
            primitives.put(paths[i], lastFrame.samples().get(i).values().get(0).asDouble());
        }
        return primitives;
    }

    @Override
    public void passes(PassList soFar) {
        passes = soFar.passes();
    }

    @Override
    public void total(CallSummary calls) {
        total = calls;
    }

    @Override
    public void capture(Capture frame) {
        if (!frame.samples().isEmpty()) {
            lastFrame = frame;
        }
    }
}
