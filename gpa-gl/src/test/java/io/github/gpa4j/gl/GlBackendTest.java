package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL11C;

/** Runs each set of cases on its real driver. */
@Execution(ExecutionMode.CONCURRENT)
class GlBackendTest {
    @TestFactory
    List<DynamicTest> llvmpipe22() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .without("lwjgl-opengles")
                .tests(LlvmpipeCases.class, GuestCases.class);
    }

    @TestFactory
    List<DynamicTest> llvmpipe25() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V25)).tests(LlvmpipeCases.class, GuestCases.class);
    }

    @TestFactory
    List<DynamicTest> overlay() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).tests(OverlayCases.class);
    }

    @TestFactory
    List<DynamicTest> zink() {
        return ChildJvm.on(DriverSetup.zink()).tests(ZinkCases.class);
    }

    /** With no rasterizer thread, as on one core, llvmpipe would draw on the render thread. */
    @TestFactory
    List<DynamicTest> verdicts() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .env("LP_NUM_THREADS", "1")
                .tests(VerdictCases.class);
    }

    @TestFactory
    List<DynamicTest> radeonsi() {
        // On later chips the driver counts a geometry shader's primitives in the shader, which the rule leaves out.
        return ChildJvm.on(DriverSetup.radeonsi("vega10", Mesa.V25))
                .env("mesa_glthread", "true")
                .tests(RadeonsiCases.class, GuestCases.class);
    }

    @TestFactory
    List<DynamicTest> framePath() {
        return ChildJvm.on(DriverSetup.radeonsi("navi21", Mesa.V25))
                .env("COUNTING_GPU_LATENCY", "3")
                .tests(FramePathCases.class);
    }

    @TestFactory
    List<DynamicTest> esWithoutTheDesktopBinding() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .without("lwjgl-opengl-")
                .tests(EsCases.class);
    }

    @TestFactory
    List<DynamicTest> esOnRadeonsi() {
        return ChildJvm.on(DriverSetup.radeonsi("vangogh", Mesa.V25)).tests(EsCases.class);
    }

    @TestFactory
    List<DynamicTest> windowWithoutTheEglBinding() {
        return ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .underXvfb()
                .without("lwjgl-egl")
                .tests(WindowCases.class);
    }

    @TestFactory
    List<DynamicTest> missingParts() {
        return ChildJvm.on(DriverSetup.radeonsi("navi21", Mesa.V22))
                .property("org.lwjgl.opengl.explicitInit", "true")
                .tests(MissingPartsCases.class);
    }

    @ParameterizedTest
    @CsvSource({
        "2.1, -GL_ARB_timer_query -GL_ARB_pipeline_statistics_query, GPUTime SamplesPassed",
        "3.3, -GL_EXT_timer_query -GL_ARB_tessellation_shader, GPUTime VerticesSubmitted SamplesPassed"
    })
    void oldContextOffersWhatItHasWithoutAnError(String version, String extensions, String offered) {
        String out = ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22))
                .env("MESA_GL_VERSION_OVERRIDE", version)
                .env("MESA_EXTENSION_OVERRIDE", extensions)
                .run(PrintMeasured.class)
                .succeeded()
                .out();

        assertThat(out.strip()).isEqualTo(offered + " error 0");
    }

    @Test
    void noDriverIsAnExceptionThatNamesTheFix() {
        assertThat(ChildJvm.on(DriverSetup.noDriver()).run(PrintMeasured.class).err())
                .contains("GpaException: Cannot create a headless OpenGL context", "Install a driver with EGL");
    }

    @Test
    void noEglBindingIsAnExceptionThatNamesTheFix() {
        assertThat(ChildJvm.on(DriverSetup.inherited())
                        .without("lwjgl-egl")
                        .run(PrintMeasured.class)
                        .err())
                .contains("GpaException: Cannot create a headless context", "org.lwjgl:lwjgl-egl");
    }

    @Test
    void noLwjglIsAnExceptionThatNamesTheFix() {
        assertThat(ChildJvm.on(DriverSetup.inherited())
                        .without("lwjgl")
                        .run(JustAsk.class)
                        .err())
                .contains("IllegalStateException: Cannot reach OpenGL", "Add org.lwjgl:lwjgl");
    }

    @Test
    void impossibleSizeIsRefused() {
        assertThatThrownBy(() -> HeadlessContext.builder().size(0, 64)).hasMessageContaining("0 by 64");
    }

    static final class PrintMeasured {
        public static void main(String[] arguments) {
            try (HeadlessContext gl = HeadlessContext.create();
                    GpaContext gpa = GpaContext.open(GlBackend.current())) {
                CounterSet counters =
                        gpa.enableAvailable("GPUTime", "VerticesSubmitted", "TessControlPatches", "SamplesPassed");
                // llvmpipe's elapsed time for a context's first work is impossibly long, and so is marked.
                GL11C.glClear(GL11C.GL_COLOR_BUFFER_BIT);
                GL11C.glFinish();
                SampleResult clear = gpa.measure(counters, pass -> {
                            try (Sample sample = pass.beginSample("clear")) {
                                GL11C.glClear(GL11C.GL_COLOR_BUFFER_BIT);
                            }
                        })
                        .sample("clear");
                for (Counter counter : counters.counters()) {
                    if (clear.value(counter.name()).status() == Value.Status.MEASURED) {
                        System.out.print(counter.name() + " ");
                    }
                }
                System.out.println("error " + GL11C.glGetError());
            }
        }
    }

    static final class JustAsk {
        public static void main(String[] arguments) {
            GlBackend.current();
        }
    }
}
