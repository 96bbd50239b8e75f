package io.github.gpa4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.demo.DemoCases;
import io.github.gpa4j.cli.doctor.DoctorCases;
import io.github.gpa4j.cli.shader.EngineShaderCases;
import io.github.gpa4j.cli.shader.ShaderCases;
import io.github.gpa4j.cli.shader.ShaderFaultCases;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The commands that draw, on real drivers and on none. */
class RealDriverTest {
    @TestFactory
    List<DynamicTest> onMesa22() {
        return onLlvmpipe(
                Mesa.V22, ShaderCases.class, EngineShaderCases.class, ShaderFaultCases.class, DoctorCases.class);
    }

    @TestFactory
    List<DynamicTest> onMesa25() {
        return onLlvmpipe(Mesa.V25, ShaderCases.class, EngineShaderCases.class, DemoCases.class, DoctorCases.class);
    }

    @Test
    void withNoDriverTheDemoSaysSoAndRunsOnTheMock() {
        assertThat(ChildJvm.on(DriverSetup.noDriver())
                        .run(Gpa.class, "demo")
                        .succeeded()
                        .out())
                .contains(
                        "There is no usable OpenGL", "Running on the mock", "Every value is simulated", "TexUnitBusy");
    }

    @Test
    void withNoEglLibraryLwjglPrintsNoAdvice(@TempDir Path folder) throws IOException {
        // The loader finds this empty file first, and gives up.
        Files.createFile(folder.resolve("libEGL.so.1"));

        Outcome outcome = ChildJvm.on(DriverSetup.noDriver().with("LD_LIBRARY_PATH", folder.toString()))
                .run(Gpa.class, "doctor");

        assertThat(outcome.err()).contains("libEGL.so.1 does not load").doesNotContain("[LWJGL]");
    }

    @Test
    void withNoDriverTheDoctorPointsToTheMock() {
        Outcome outcome = ChildJvm.on(DriverSetup.noDriver()).run(Gpa.class, "doctor");
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err())
                .contains("no usable OpenGL", "--device navi21")
                .doesNotContain("\tat ");
    }

    @Test
    void withNoEglAShaderRunsInAHiddenWindow() {
        Outcome outcome = ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .without("lwjgl-egl")
                .underXvfb()
                .run(Gpa.class, "shader", example("waves.frag"), "--size", "8x8", "--precision", "90");
        assertThat(outcome.succeeded().out()).contains("llvmpipe", "Per pixel");
    }

    /** The counting GPU takes 1 ms for each draw, and counts 8 vertices. */
    @Test
    void onRadeonsiAShaderIsTimedUnderStableClocksWithItsCounters() {
        Outcome outcome = ChildJvm.on(DriverSetup.radeonsi("navi21", Mesa.V25))
                .run(
                        Gpa.class,
                        "shader",
                        example("waves.frag"),
                        example("waves-4x.frag"),
                        "--size=100x10",
                        "--time-limit=100",
                        "--counters=VerticesSubmitted,TexUnitBusy");
        assertThat(outcome.succeeded().out())
                .contains("Clocks: held steady.", "B/A: 1.000 (95% interval 1.000 to 1.000): no measurable difference")
                .containsPattern("waves.frag +1.00 ms +1.00 ms to 1.00 ms +1.00 us")
                .containsPattern("VerticesSubmitted +8 +8\n")
                .contains("TexUnitBusy");
    }

    @Test
    void onRadeonsiTheDemoReadsTheHardwareCounters() {
        assertThat(ChildJvm.on(DriverSetup.radeonsi("vangogh", Mesa.V25))
                        .run(Gpa.class, "demo")
                        .succeeded()
                        .out())
                .contains("vangogh", "TexUnitBusy", "L2CacheHit")
                .containsPattern("\n    floor +1.00 ms")
                .doesNotContain(" missing:", "simulated");
    }

    private static String example(String shader) {
        return Project.root().resolve("examples/shaders").resolve(shader).toString();
    }

    private static List<DynamicTest> onLlvmpipe(Mesa mesa, Class<?>... cases) {
        return ChildJvm.on(DriverSetup.llvmpipe(mesa))
                .property("user.language", "de")
                .property("java.awt.headless", "true")
                .timeout(Duration.ofMinutes(8))
                .tests(cases);
    }
}
