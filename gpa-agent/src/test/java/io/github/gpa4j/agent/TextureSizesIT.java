package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.TextureGame;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextureSizesIT {
    @Test
    void eachSizeIsTheDriversOwn(@TempDir Path folder) {
        Launch launch = new Launch(folder, "memory");

        Outcome outcome = launch.run(TextureGame.class).succeeded();

        assertThat(launch.recorded().memoryAtExit().largest())
                .hasSize(10)
                .extracting(item -> item.kind() + " " + item.id() + ": " + item.bytes())
                .containsExactlyInAnyOrderElementsOf(outcome.out().lines().toList());
    }
}
