package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.gpa4j.agent.games.FramesGame;
import io.github.gpa4j.agent.games.RestartingGame;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GpuCountersIT {
    @TempDir
    Path folder;

    @Test
    void debugGroupsBecomeSamplesAndOneFrameIsTakenDrawByDraw() {
        Launch launch = new Launch(folder, "counters=PrimitivesSubmitted,TexUnitBusy,draw-by-draw=5");

        Outcome outcome = launch.run(FramesGame.class, "egl", "12", "groups").succeeded();

        Recorded recorded = launch.recorded();
        assertThat(outcome.err()).contains("TexUnitBusy is left out", "shadows");
        assertThat(recorded.frames)
                .allSatisfy(frame -> assertThat(recorded.valuesAbovePasses(frame, "PrimitivesSubmitted"))
                        .containsExactly(
                                entry("shadows", 30.0), entry("shadows/trées", 20.0), entry("(outside groups)", 30.0)))
                .extracting(frame -> frame.timing().index())
                .containsExactly(1L, 2L, 3L, 4L, 6L, 7L, 8L, 9L, 10L, 11L);
        assertThat(recorded.swaps)
                .filteredOn(Swap::disturbed)
                .extracting(Swap::index)
                .containsExactly(0L, 5L);
        assertThat(recorded.results).singleElement().satisfies(results -> {
            assertThat(results.label()).isEqualTo("frame 5, draw by draw");
            assertThat(Recorded.values(results, "PrimitivesSubmitted"))
                    .contains(
                            entry("shadows/draw 1 glDrawArrays", 10.0),
                            entry("shadows/trées/draw 2 glDrawArrays", 20.0),
                            entry("(outside groups)/draw 3 glDrawArrays", 30.0));
        });
    }

    /** On the counting GPU a draw takes 1 ms and adds 1000000 * block + 1000 * select to a counter; GRBM is block 1. */
    @Test
    void hardwareCountersAreReadOnRadeonsi() {
        Launch launch = new Launch(folder, "counters=GPUTime,GRBM.2,draw-by-draw=20")
                .on(DriverSetup.radeonsi("navi21", Mesa.V25));

        Outcome outcome = launch.run(FramesGame.class, "egl", "40", "groups").succeeded();

        Recorded recorded = launch.recorded();
        String raw = recorded.frames.get(0).counters().get(1).name();
        assertThat(outcome.out()).isEqualToIgnoringNewLines("error 0");
        assertThat(recorded.frames)
                .filteredOn(frame -> frame.timing().intrusive())
                .isNotEmpty()
                .allSatisfy(
                        frame -> assertThat(Recorded.values(frame, raw)).contains(entry("shadows", 2 * 1_002_000.0)));
        assertThat(recorded.results).singleElement().satisfies(results -> {
            assertThat(results.label()).isEqualTo("frames 20 to 21, draw by draw");
            assertThat(Recorded.values(results, raw)).contains(entry("shadows/draw 1 glDrawArrays", 1_002_000.0));
            assertThat(Recorded.values(results, "GPUTime")).contains(entry("shadows/draw 1 glDrawArrays", 1e6));
        });
        assertThat(recorded.frames)
                .allSatisfy(frame -> assertThat(
                                recorded.swaps.get((int) frame.timing().index()).disturbed())
                        .isEqualTo(frame.timing().intrusive()));
        assertThat(recorded.memoryAtExit().driverUsedBytes()).isPresent();
    }

    @Test
    void aNewContextOnAnotherThreadTakesOver() {
        Launch launch = new Launch(folder, "counters=GPUTime");

        launch.run(RestartingGame.class, "egl", "4").succeeded();

        Recorded recorded = launch.recorded();
        assertThat(recorded.total.frames()).isEqualTo(8);
        assertThat(recorded.frames).extracting(frame -> frame.timing().index()).containsExactly(1L, 2L, 3L, 5L, 6L, 7L);
        // The first context took its buffer and its renderbuffer with it.
        assertThat(recorded.memoryAtExit().liveBytes()).isEqualTo(720 + 16 * 16 * 4);
    }

    @Test
    void framesStillOnTheGpuAtAnAbruptExitAreOwnedUpTo() {
        Launch launch = new Launch(folder, "counters=GPUTime,full");

        Outcome outcome = launch.run(FramesGame.class, "egl", "12", "exit");

        Recorded recorded = launch.recorded();
        assertThat(outcome.exitCode()).isEqualTo(FramesGame.EXIT_STATUS);
        assertThat(recorded.total.frames()).isEqualTo(12);
        assertThat(outcome.err())
                .as("the frame times cover them all the same, and leave out only the start-up")
                .containsPattern("Frame time .* 11 +1");
        assertThat(outcome.err()).contains((11 - recorded.frames.size()) + " frames have no GPU figures");
    }
}
