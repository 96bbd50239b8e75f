package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceOptionsTest {
    @Test
    void takesADeviceOrAFamilyInAnyLetterCase() {
        assertThat(CommandRun.of("doctor", "--device", "NAVI21").out()).contains("RX 6800", "gfx103, chip navi21");
        assertThat(CommandRun.of("doctor", "--device", "Gfx11").out()).containsPattern("Family +gfx11\n");
        assertThat(CommandRun.of("doctor", "--device", "generic").out()).containsPattern("Hardware +none: ");
    }

    @Test
    void anUnknownDeviceGetsASuggestionAndTheList() {
        CommandRun run = CommandRun.of("doctor", "--device", "navi2");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("did you mean 'navi21'", "Devices: generic, ", "Families: gfx7, ");
    }

    @Test
    void definitionsAddCounters(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                format: 1
                counters:
                  SixCorners:
                    unit: ratio
                    summary: Twice the vertices of a primitive.
                    formula: 2 * VerticesSubmitted / PrimitivesSubmitted
                """);
        assertThat(CommandRun.of("demo", "--device", "generic", "--definitions", file)
                        .out())
                .containsPattern("SixCorners +6.00 ");
    }

    @Test
    void aMissingFileIsNamedWithoutAStackTrace() {
        CommandRun run = CommandRun.of("shader", "nowhere.frag");
        assertThat(run).isEqualTo(new CommandRun(2, "", "gpa: nowhere.frag: no such file or directory.\n"));
    }
}
