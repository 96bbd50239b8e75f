package io.github.gpa4j.cli.vk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.cli.demo.DemoCases;
import io.github.gpa4j.cli.doctor.DoctorCases;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands under the validation layer, which reports on standard output. */
class VulkanCommandsTest {
    @TempDir
    Path folder;

    private static Outcome gpa(DriverSetup driver, String... arguments) {
        Outcome outcome = ChildJvm.on(driver)
                .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
                .run(Gpa.class, arguments);
        assertThat(outcome.out() + outcome.err()).doesNotContain("Validation", "VUID", "\tat ");
        return outcome;
    }

    @Test
    void doctorChecksTheSameWorkAsOnGlAndSavesTheDevice() {
        String saved = folder.resolve("lavapipe.yaml").toString();
        DriverSetup lavapipe = DriverSetup.lavapipe(Mesa.V25);

        Outcome outcome = gpa(lavapipe, "doctor", "--device", "Vulkan", "--save", saved);

        assertThat(outcome.out()).containsPattern("Hardware +none: .*VK_KHR_performance_query");
        DoctorCases.assertCountsAreRight(outcome.out(), outcome.exitCode());
        assertThat(gpa(lavapipe, "counters", "--device", saved).succeeded().out())
                .contains("(simulated)", "SamplesPassed");
    }

    @Test
    void demoDrawsTheSameSceneAsOnGl() throws IOException {
        Path image = folder.resolve("frame.png");

        Outcome outcome =
                gpa(DriverSetup.lavapipe(Mesa.V25), "demo", "--device", "vulkan", "--image", image.toString());

        DemoCases.assertSceneWasDrawn(outcome.succeeded().out(), image);
    }

    @Test
    void radvOffersItsHardwareCountersToCountersAndDemo() {
        DriverSetup radv = DriverSetup.radv("navi21", Mesa.V25);

        assertThat(gpa(radv, "counters", "--device", "vulkan").succeeded().out())
                .contains("RADV", "VALUBusy");
        assertThat(gpa(radv, "demo", "--device", "vulkan").succeeded().out()).contains("RADV", "VALUBusy");
    }

    @Test
    void aMachineWithNoDriverSaysSo() {
        DriverSetup none = DriverSetup.lavapipe(Mesa.V25)
                .with("VK_ICD_FILENAMES", folder.resolve("none.json").toString());

        Outcome outcome = gpa(none, "demo", "--device", "vulkan");

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("There is no Vulkan driver");
    }
}
