package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.games.SlowGame;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "egl,  java-before,          Limited by the CPU",
        "egl,  java-between,         Limited by the CPU",
        "egl,  java-after,           Limited by the CPU",
        "egl,  cap,                  Limited by neither",
        "glfw, shader,               Limited by the GPU",
        "egl,  shader-and-read-back, Limited by the GPU"
    })
    void theLimitIsNamed(String system, String cause, String verdict) {
        Launch launch = new Launch(folder, "counters=GPUTime").inWindow(system.equals("glfw"));

        Outcome outcome = launch.run(SlowGame.class, system, cause).succeeded();

        assertThat(outcome.err()).contains(verdict);
    }

    @Test
    void aRuntimeThatCannotTimeThreadsIsJudgedByTheSamples() {
        Launch launch =
                new Launch(folder, "counters=GPUTime").option("--limit-modules", "java.instrument,jdk.unsupported");

        Outcome outcome = launch.run(SlowGame.class, "egl", "java-between").succeeded();

        assertThat(outcome.err()).contains("Limited by the CPU", "in samples");
    }
}
