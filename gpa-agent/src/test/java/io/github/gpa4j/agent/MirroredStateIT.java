package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.ShiftingGame;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link ShiftingGame} on llvmpipe. Every expected figure is worked out from what the game does. */
class MirroredStateIT {
    private static final String COUNTER = "PrimitivesSubmitted";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"panel", "released"})
    void theGamesWindowIsMeasuredWhicheverContextIsCurrent(String way) {
        Launch launch = new Launch(folder, "counters=" + COUNTER).inWindow(true);

        launch.run(ShiftingGame.class, way).succeeded();

        assertEveryFrame(launch, Map.of("default framebuffer", 100.0));
    }

    @Test
    void aDeletedFramebufferLosesItsBindingAndItsLabel() {
        Launch launch = new Launch(folder, "counters=" + COUNTER);

        launch.run(ShiftingGame.class, "framebuffers").succeeded();

        assertEveryFrame(launch, Map.of("framebuffer 7", 1.0, "bake", 2.0, "default framebuffer", 3.0));
    }

    @Test
    void stateFollowsDisplayListsAndTheAttributeStack() {
        Launch launch = new Launch(folder, "counters=" + COUNTER);

        Outcome outcome = launch.run(ShiftingGame.class, "lists").succeeded();

        assertThat(outcome.out()).isEqualToIgnoringNewLines("error 0");
        assertThat(launch.recorded().total.draws())
                .contains(
                        new Draws("GL_TRIANGLE_STRIP", 1, 0, 5, 3),
                        new Draws("GL_LINE_STRIP", 1, 0, 5, 4),
                        new Draws("GL_TRIANGLE_FAN", 1, 1, 0, 0));
        assertThat(launch.recorded().memoryAtExit().liveBytes()).isEqualTo(8 * Integer.BYTES);
        assertEveryFrame(launch, Map.of("ends in a list", 1.0, "(outside groups)", 2.0));
    }

    @Test
    void theGameKeepsItsQueriesBesideACounterBuiltOnSamplesPassedAndADriversName() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.yaml"), """
                format: 1
                counters:
                  Covered:
                    unit: items
                    formula: 2 * SamplesPassed
                    summary: Twice the samples.
                """);
        Launch launch = new Launch(folder, "counters=Covered,active_cycles,definitions=" + mine);

        Outcome outcome = launch.run(ShiftingGame.class, "queries").succeeded();

        assertThat(outcome.out().lines()).containsExactly("passed 1", "passed 1", "error 0");
        assertThat(outcome.err()).contains("active_cycles is left out");
        assertThat(launch.recorded().frames)
                .extracting(frame -> frame.timing().index())
                .contains(2L, 4L, 11L);
    }

    @Test
    void aLauncherSaysNothingOnceItsChildHasRecorded() {
        Launch launch = new Launch(folder, "mode=count").withoutAgent();
        String agent = "JAVA_TOOL_OPTIONS=-javaagent:" + Jars.AGENT + "=full";

        Outcome outcome = launch.withEnvironment(agent).run(ShiftingGame.class, "launcher");

        assertThat(outcome.succeeded().err()).contains("glDrawArrays").doesNotContain("nothing was recorded");
    }

    private static void assertEveryFrame(Launch launch, Map<String, Double> primitives) {
        Recorded recorded = launch.recorded();
        assertThat(recorded.frames)
                .hasSizeGreaterThanOrEqualTo(ShiftingGame.FRAMES - 2)
                .allSatisfy(frame ->
                        assertThat(recorded.valuesAbovePasses(frame, COUNTER)).isEqualTo(primitives));
    }
}
