package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.agent.games.FramesGame;
import io.github.gpa4j.agent.internal.shared.control.ControlAction;
import io.github.gpa4j.agent.internal.shared.control.ControlClient;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Steers a game that draws until it is told to end. Nothing here depends on how fast it draws. */
@Timeout(300)
class SteeringIT {
    private static final String FOREVER = "" + Integer.MAX_VALUE;

    @TempDir
    Path folder;

    private Process game;

    @AfterEach
    void endGame() {
        if (game != null) {
            game.destroyForcibly();
        }
    }

    @Test
    void eachIntervalHasASummaryAndASignalStillGivesTheLast() throws Exception {
        Launch launch = start("paused,counters=GPUTime", "paused at the start");

        assertThat(send(ControlAction.STATUS)).isEqualTo("Paused.");
        assertThat(send(ControlAction.RESUME)).isEqualTo("Interval 1 has begun.");
        awaitFrames();
        assertThat(send(ControlAction.PAUSE))
                .contains("interval 1", "glDrawArrays")
                .endsWith("Paused.");
        assertThat(send(ControlAction.PAUSE)).isEqualTo("Already paused.");
        send(ControlAction.RESUME);
        awaitFrames();
        assertThat(send(ControlAction.RESET)).contains("interval 2");
        send(ControlAction.DRAWS);
        awaitFrames();
        game.destroy();
        game.waitFor();

        Recorded recorded = launch.recorded();
        assertThat(recorded.intervals)
                .extracting(CallSummary::label)
                .containsExactly("interval 1", "interval 2", "interval 3");
        assertThat(recorded.total.label()).isEqualTo("total since the last reset");
        assertThat(recorded.total.functions())
                .isEqualTo(recorded.intervals.get(2).functions());
        assertThat(log()).contains("interval 1", "total since the last reset");
    }

    @Test
    void aDelayAndADurationMakeOneInterval() throws Exception {
        Launch launch = start("delay=100ms,duration=0.2s", "interval 1");

        assertThat(send(ControlAction.STATUS)).isEqualTo("Paused.");
        assertThatThrownBy(() -> send(ControlAction.DRAWS)).hasMessageContaining("--counters GPUTime");
        game.destroy();
        game.waitFor();

        Recorded recorded = launch.recorded();
        assertThat(log()).contains("starting after 0.1 s; for 0.2 s");
        assertThat(recorded.intervals).hasSize(1);
        assertThat(recorded.total.functions())
                .isEqualTo(recorded.intervals.get(0).functions());
    }

    @Test
    void experimentsWaitForAResumeAndCanBeAskedForAgain() throws Exception {
        start("paused,counters=GPUTime", "paused at the start");

        assertThat(send(ControlAction.EXPERIMENTS)).startsWith("Experiments begin when you resume");
        assertThat(send(ControlAction.EXPERIMENTS)).contains("already");
        send(ControlAction.RESUME);
        while (!log().contains("The experiments have ended")) {
            assertThat(game.isAlive()).as(log()).isTrue();
            assertThat(log()).doesNotContain("no experiments", "cut short");
            Thread.sleep(50);
        }
        assertThat(send(ControlAction.EXPERIMENTS)).startsWith("Experiments begin now");
    }

    @Test
    void otherCountersAreReadWithoutARestartAndShowInTheStatus() throws Exception {
        start("counters=GPUTime", "profiling process");
        awaitFrames();

        assertThatThrownBy(() -> change("TexUnitBusy")).hasMessageContaining("stay as they were");
        while (!send(ControlAction.STATUS).contains("own mean")) {
            Thread.sleep(50);
        }
        assertThat(change("VerticesSubmitted,TexUnitBusy"))
                .contains("the counters are VerticesSubmitted.", "TexUnitBusy is left out");
        send(ControlAction.RESET);
        while (!send(ControlAction.STATUS).matches("(?s).*\nVerticesSubmitted +own mean.*")) {
            Thread.sleep(50);
        }
        assertThat(send(ControlAction.STATUS)).doesNotContainPattern("\nGPUTime +own mean");
    }

    private String change(String counters) throws Exception {
        return ControlClient.send(game.pid(), ControlAction.COUNTERS, List.of(counters));
    }

    private Launch start(String options, String awaited) throws Exception {
        Launch launch = new Launch(folder, options);
        game = launch.start(folder.resolve("log"), FramesGame.class, "egl", FOREVER, "slow");
        while (!log().contains(awaited)) {
            assertThat(game.isAlive()).as(log()).isTrue();
            Thread.sleep(50);
        }
        return launch;
    }

    private void awaitFrames() throws Exception {
        while (!send(ControlAction.STATUS).contains("eglSwapBuffers")) {
            Thread.sleep(50);
        }
    }

    private String send(ControlAction action) throws IOException {
        return ControlClient.send(game.pid(), action);
    }

    private String log() throws IOException {
        return new String(Files.readAllBytes(folder.resolve("log")), StandardCharsets.UTF_8);
    }
}
