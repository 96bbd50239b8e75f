package io.github.gpa4j.cli.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenClCases {
    private static final String POCL = "Portable Computing Language";

    @Test
    void countersListsOpenClAfterOpenGl() {
        assertThat(succeeding("counters"))
                .containsSubsequence("llvmpipe", "VerticesSubmitted", "--device opencl:0", POCL, "QueuedTime");
    }

    @Test
    void deviceWithNoMatchIsLeftOut() {
        assertThat(succeeding("counters", "Vertices")).doesNotContain(POCL);
        assertThat(succeeding("counters", "StartDelay")).contains("--device opencl:0");
        assertThat(CommandRun.of("counters", "NoSuchThing").status()).isEqualTo(1);
    }

    @Test
    void doctorListsTheDevices() {
        assertThat(CommandRun.of("doctor").out().replaceAll("\\s+", " "))
                .containsSubsequence("llvmpipe", "OpenCL opencl:0", POCL, "3 named counters; memory total");
    }

    @Test
    void doctorChecksAChosenDeviceAndSavesIt(@TempDir Path folder) {
        Path saved = folder.resolve("pocl.yaml");

        assertThat(succeeding("doctor", "--device", "OpenCL", "--save", saved))
                .containsPattern("ok +GPUTime .* own event says")
                .containsPattern("ok +Against the CPU")
                .containsPattern("ok +StartDelay")
                .doesNotContain("llvmpipe");
        assertThat(succeeding("counters", "--device", saved)).contains("(simulated)", "QueuedTime");
    }

    @Test
    void otherCommandsTakeTheDeviceToo() {
        assertThat(succeeding("plan", "GPUTime", "QueuedTime", "--device", "opencl:0"))
                .contains("2 counters in 1 pass");
    }

    @Test
    void unknownDeviceListsThoseThatThereAre() {
        CommandRun run = CommandRun.of("counters", "--device", "opencl:7");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("'opencl:7' is no OpenCL device", "opencl:0", POCL);
    }

    private static String succeeding(Object... arguments) {
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        return run.out();
    }
}
