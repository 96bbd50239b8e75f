package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.KeyboardGame;
import io.github.gpa4j.testkit.Needs;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverlayIT {
    @Test
    void theKeyHidesTheOverlayAndStillReachesTheGame(@TempDir Path folder) {
        Needs.program("xdotool");
        Launch launch = new Launch(folder, "overlay,full").inWindow(true);

        Outcome outcome = launch.run(KeyboardGame.class).succeeded();

        assertThat(outcome.out().lines()).containsExactly("shown", "hidden", "shown");
        assertThat(outcome.err()).contains("glClear").doesNotContain("glDrawArrays", "glUseProgram", "detached");
    }
}
