package io.github.gpa4j.cli.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.CommandRun;
import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Needs;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class OpenClCommandsTest {
    private static final String POCL = "/etc/OpenCL/vendors/pocl.icd";

    @TestFactory
    List<DynamicTest> besideOpenGl() {
        return withPoclAlone(DriverSetup.llvmpipe(Mesa.V22)).tests(OpenClCases.class);
    }

    @Test
    void machineWithNoOpenGlStillListsItsDevices() {
        ChildJvm child = withPoclAlone(DriverSetup.noDriver());

        assertThat(child.run(Gpa.class, "counters").succeeded().out())
                .contains("opencl:0", "StartDelay", "no usable OpenGL");
        assertThat(child.run(Gpa.class, "doctor").out()).containsSubsequence("OpenCL", "opencl:0");
    }

    @Test
    void machineWithNoOpenClDriverSaysSo(@TempDir Path noVendors) {
        Needs.file(Path.of(POCL));
        Outcome outcome = ChildJvm.on(DriverSetup.inherited())
                .env("OCL_ICD_VENDORS", noVendors.toString())
                .run(Gpa.class, "doctor", "--device", "opencl");

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("No OpenCL driver offers a device").doesNotContain("\tat ");
    }

    @Test
    void demoRefusesAnOpenClDevice() {
        CommandRun run = CommandRun.of("demo", "--device", "opencl");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("The demo draws");
    }

    private static ChildJvm withPoclAlone(DriverSetup driver) {
        return ChildJvm.on(driver)
                .env("OCL_ICD_VENDORS", Needs.file(Path.of(POCL)).toString());
    }
}
