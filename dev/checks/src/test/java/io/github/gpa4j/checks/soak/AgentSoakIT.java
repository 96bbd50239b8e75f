package io.github.gpa4j.checks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.agent.internal.shared.options.OptionText;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgentSoakIT {
    @ParameterizedTest
    @EnumSource(names = {"RADEONSI", "LAVAPIPE"})
    void aShortSoakWithEverythingOnStaysFlat(Part part, @TempDir Path folder) {
        String recording = folder.resolve("soak.gpa").toString();

        Outcome outcome = part.child()
                .option("-javaagent:" + Project.root().resolve("gpa-agent/target/gpa-agent.jar") + "="
                        + OptionText.pair("out", recording)
                        + ",mode=trace,trace-limit=5000,errors,memory,overlay,experiments,draw-by-draw=5,stable-clocks"
                        + ",counters=" + ControlModel.EVERYTHING)
                .run(Soak.class, "agent", part.api, "2000", recording);

        assertThat(outcome.succeeded().out()).contains("Flat, and no message from the driver.");
        assertThat(outcome.err()).doesNotContain("detached");
    }
}
