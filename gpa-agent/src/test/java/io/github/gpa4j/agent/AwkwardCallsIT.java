package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.AwkwardGame;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link AwkwardGame} on llvmpipe. Every expected figure is worked out from what the game does. */
class AwkwardCallsIT {
    private static Outcome outcome;
    private static Recorded recorded;

    @BeforeAll
    static void runWithTheCountersThatTheGameQueriesToo(@TempDir Path folder) {
        Launch launch = new Launch(folder, "counters=PrimitivesSubmitted,SamplesPassed");
        outcome = launch.run(AwkwardGame.class).succeeded();
        recorded = launch.recorded();
    }

    @Test
    void theGamesOwnQueriesWorkInsideOurSamples() {
        assertThat(outcome.out().lines().skip(1)).hasSize(4).containsOnly("primitives 2, any samples 0, error 0");
    }

    @Test
    void aSampleThatLostItsQueryToTheGameSaysSo() {
        assertThat(recorded.frames).hasSize(3);
        assertThat(outcome.err())
                .containsPattern("PrimitivesSubmitted +missing +the application had its own query")
                .containsPattern("SamplesPassed +missing +the application had its own query");
    }

    @Test
    void indexedStripsAreOfUnknownSizeWhileTheyMayRestart() {
        assertThat(recorded.total.draws())
                .contains(
                        new Draws("GL_TRIANGLE_STRIP", 1, 1, 0, 0),
                        new Draws("GL_TRIANGLE_FAN", 1, 0, 7, 5),
                        new Draws("GL_LINES", 1, 0, 2, 1),
                        new Draws("GL_LINE_STRIP", 1, 0, 3, 2));
    }

    @Test
    void packedVerticesCount() {
        assertThat(recorded.total.draws()).contains(new Draws("GL_POINTS", 1, 0, 2, 2));
    }

    @Test
    void deletingAVertexArrayChangesWhichBufferIsFilled() {
        assertThat(recorded.memoryAtExit().kinds()).contains(new ObjectMemory.Kind("buffer", 2, 400 + 100, 0));
    }

    @Test
    void astcBlocksNeedNotBeSquare() {
        assertThat(recorded.memoryAtExit().kinds()).contains(new ObjectMemory.Kind("texture", 1, 8 * 13 * 16, 0));
    }
}
