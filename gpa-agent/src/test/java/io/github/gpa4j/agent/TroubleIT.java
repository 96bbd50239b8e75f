package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.FaultyGame;
import io.github.gpa4j.agent.games.FramesGame;
import io.github.gpa4j.agent.games.PlainProgram;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TroubleIT {
    @TempDir
    Path folder;

    @Test
    void aBadOptionStopsBeforeTheGameStarts() {
        Outcome outcome = new Launch(folder, "counters=GPUTyme").run(PlainProgram.class);

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err().lines()).singleElement().asString().contains("'GPUTyme'; did you mean 'GPUTime'");
    }

    @Test
    void aProgramWithoutLwjglGetsOneLineAndAnOlderRecordingStays() throws IOException {
        Launch launch = new Launch(folder, "");
        Files.writeString(launch.file(), "older");

        Outcome outcome = launch.run(PlainProgram.class).succeeded();

        assertThat(outcome.out()).isEqualToIgnoringNewLines("started");
        assertThat(outcome.err().lines())
                .singleElement()
                .asString()
                .contains("never used OpenGL or Vulkan through LWJGL 3");
        assertThat(launch.file()).hasContent("older");
    }

    @Test
    void aFaultIsLoggedOnceAndTheGameGoesOnWithItsErrorIntact() {
        Launch launch = new Launch(folder, "errors,counters=GPUTime");

        Outcome outcome = launch.run(FaultyGame.class).succeeded();

        assertThat(outcome.out()).contains("refused org.lwjgl.opengl.GL51", "error 1280");
        assertThat(outcome.err()).containsOnlyOnce("has detached after an internal fault");
        assertThat(Recorded.calls(launch.recorded().total))
                .containsEntry("glDrawArrays", 1L)
                .doesNotContainKey("glFinish");
    }

    @Test
    void anAgentGivenTwiceCountsOnce() {
        Launch launch = new Launch(folder, "").option("-javaagent:" + Jars.AGENT);

        Outcome outcome = launch.run(FramesGame.class, "egl", "2").succeeded();

        assertThat(outcome.err()).contains("given twice");
        assertThat(Recorded.calls(launch.recorded().total)).containsEntry("glDrawArrays", 2L * FramesGame.DRAWS);
    }
}
