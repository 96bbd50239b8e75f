package io.github.gpa4j.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import org.junit.jupiter.api.Test;

/** Runs in a child JVM on llvmpipe. */
public class DoctorCases {
    @Test
    void countsAreRightAndTheMissingExtensionIsNamed() {
        CommandRun run = CommandRun.of("doctor");

        assertThat(run.out()).containsPattern("Hardware +none: .*GL_AMD_performance_monitor");
        assertCountsAreRight(run.out(), run.status());
    }

    public static void assertCountsAreRight(String out, int status) {
        assertThat(out)
                .containsPattern("ok +PrimitivesSubmitted +expected 1,000, got 1,000")
                .containsPattern("ok +SamplesPassed +expected 32,000, got 32,000")
                .containsPattern("ok +GeometryShaderPrimitives +expected 2,000, got 2,000")
                .containsPattern("ok +TessControlPatches +expected 1,000, got 1,000")
                .containsPattern("ok +ComputeShaderInvocations +expected 32,768, got 32,768")
                .contains("Against the CPU", "Stable clocks");
        // The timer's checks can fail on a machine that is loaded enough.
        assertThat(out.lines().filter(line -> line.contains("FAILED")))
                .allMatch(line -> line.contains("Against the CPU") || line.contains("Empty sample"));
        assertThat(status).isEqualTo(out.contains("FAILED") ? 1 : 0);
    }
}
