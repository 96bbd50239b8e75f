package io.github.gpa4j.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import org.junit.jupiter.api.Test;

class RunCommandTest {
    @Test
    void aBadOptionStopsBeforeAnythingStarts() {
        CommandRun run = CommandRun.of("run", "--mode", "fast", "--", "no-such-game");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("give auto, count, time or trace").doesNotContain("no-such-game");
    }

    @Test
    void controlNamesAProcessThatIsNotProfiled() {
        CommandRun run = CommandRun.of("control", ProcessHandle.current().pid(), "pause");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("is not being profiled");
    }
}
