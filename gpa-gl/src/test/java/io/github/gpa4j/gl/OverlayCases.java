package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.overlay.Screen;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.testkit.Allocations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL14;
import org.lwjgl.opengl.GL45;
import org.lwjgl.opengles.GLES20;

/** Draws on a real driver. The figures come from the mock, so that the text is known beforehand. */
class OverlayCases {
    private static final int[] SWITCHES = {
        GL45.GL_BLEND,
        GL45.GL_SCISSOR_TEST,
        GL45.GL_DEPTH_TEST,
        GL45.GL_STENCIL_TEST,
        GL45.GL_CULL_FACE,
        GL45.GL_RASTERIZER_DISCARD,
        GL45.GL_COLOR_LOGIC_OP,
        GL45.GL_FRAMEBUFFER_SRGB,
        GL45.GL_CLIP_DISTANCE0,
        GL45.GL_CLIP_DISTANCE7
    };
    private static final int[] SETTINGS = {
        GL45.GL_CURRENT_PROGRAM,
        GL45.GL_VERTEX_ARRAY_BINDING,
        GL45.GL_ARRAY_BUFFER_BINDING,
        GL45.GL_DRAW_FRAMEBUFFER_BINDING,
        GL45.GL_READ_FRAMEBUFFER_BINDING,
        GL45.GL_POLYGON_MODE,
        GL45.GL_VIEWPORT,
        GL45.GL_CLIP_ORIGIN,
        GL45.GL_ELEMENT_ARRAY_BUFFER_BINDING
    };

    private final MockBackend gpu = MockBackend.generic();
    private final GpaContext gpa = GpaContext.open(gpu);
    private FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted"));
    private final GlOverlay overlay = new GlOverlay();
    private HeadlessContext gl;

    OverlayCases() {
        gpu.sample("scene/shadows").takes(Duration.ofMillis(2)).counts("VerticesSubmitted", 300);
        gpu.sample("scene/wäter").takes(Duration.ofMillis(9)).counts("VerticesSubmitted", 120_000);
    }

    @AfterEach
    void close() {
        overlay.close();
        gl.close();
        gpa.close();
    }

    @ParameterizedTest
    @CsvSource({"core, 640, 360, 1", "compatibility, 1000, 720, 2", "es, 640, 360, 1"})
    void showsTheVerdictAndTheDearestSamplesFirst(String profile, int width, int height, int scale) {
        open(profile, width, height);
        play(60);

        List<String> lines = screen(profile, width, height).lines(scale);

        assertThat(lines).startsWith("Limited by the GPU", "Frame 11.00 ms GPU work 11.00 ms");
        assertThat(lines)
                .endsWith(
                        "Sample GPUTime waiting CPU time VerticesSubmitted",
                        "scene 11.00 ms 0 ns 0 ns 120,300",
                        "scene/water 9.00 ms 0 ns 0 ns 120,000",
                        "scene/shadows 2.00 ms 0 ns 0 ns 300");
    }

    @Test
    void aNarrowWindowDropsWholeColumns() {
        open("core", 200, 200);
        play(60);

        assertThat(screen("core", 200, 200).lines(1)).contains("Sample GPUTime", "scene/water 9.00 ms");
    }

    @Test
    void estimatesAreMarkedAndSuspectValuesHaveNoNumber() {
        profiler.close();
        profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesPerPrimitive"));
        gpu.sample("scene/shadows").reads("VerticesPerPrimitive", 5, Value.Status.SUSPECT, "wrapped");
        gpu.sample("scene/wäter").reads("VerticesPerPrimitive", 7, Value.Status.ESTIMATED, "scaled");
        open("core", 640, 360);
        play(60);

        assertThat(screen("core", 640, 360).lines(1))
                .contains("scene/water 9.00 ms 0 ns 0 ns ~7.00", "scene/shadows 2.00 ms 0 ns 0 ns ?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"core", "compatibility"})
    void awkwardStateChangesNothingOnTheScreenAndIsLeftAsFound(String profile) {
        open(profile, 640, 360);
        play(60);
        List<String> plain = screen(profile, 640, 360).lines(1);
        boolean compatibility = profile.equals("compatibility");
        makeStateAwkward(compatibility);
        List<String> before = state(compatibility);

        overlay.draw();

        assertThat(state(compatibility)).isEqualTo(before);
        assertThat(GL45.glGetError()).isZero();
        GL45.glBindFramebuffer(GL45.GL_FRAMEBUFFER, 0);
        assertThat(screen(profile, 640, 360).lines(1)).isNotEmpty().isEqualTo(plain);
    }

    @Test
    void aDeletedProgramThatIsStillInUseSurvives() {
        open("core", 64, 64);
        new Triangles();
        int program = GL45.glGetInteger(GL45.GL_CURRENT_PROGRAM);
        GL45.glDeleteProgram(program);

        play(1);

        assertThat(GL45.glIsProgram(program)).isTrue();
        assertThat(GL45.glGetInteger(GL45.GL_CURRENT_PROGRAM)).isEqualTo(program);
        assertThat(GL45.glGetError()).isZero();
    }

    @Test
    void theChoiceOfSubroutinesSurvives() {
        open("core", 64, 64);
        int program = GL45.glCreateShaderProgramv(GL45.GL_FRAGMENT_SHADER, """
                #version 430
                subroutine float Light();
                subroutine(Light) float day() { return 1.0; }
                subroutine(Light) float night() { return 0.1; }
                layout(location = 0) subroutine uniform Light sky;
                layout(location = 2) subroutine uniform Light ground;
                out vec4 colour;
                void main() { colour = vec4(sky(), ground(), 0.0, 1.0); }
                """);
        GL45.glUseProgram(program);
        GL45.glUniformSubroutinesuiv(GL45.GL_FRAGMENT_SHADER, new int[] {1, 0, 0});

        play(1);

        assertThat(GL45.glGetUniformSubroutineui(GL45.GL_FRAGMENT_SHADER, 0)).isOne();
        assertThat(GL45.glGetUniformSubroutineui(GL45.GL_FRAGMENT_SHADER, 2)).isZero();
        assertThat(GL45.glGetError()).isZero();
    }

    @Test
    void aContextWithNoSurfaceGetsNoError() {
        open("core", 64, 64);
        EGL10.eglMakeCurrent(
                EGL10.eglGetCurrentDisplay(), EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL14.eglGetCurrentContext());
        GL45.glEnable(GL45.GL_DEPTH_TEST);

        play(1);

        assertThat(GL45.glGetError()).isZero();
        assertThat(GL45.glIsEnabled(GL45.GL_DEPTH_TEST)).isTrue();
    }

    @Test
    void allocatesNothing() {
        open("core", 64, 64);

        assertThat(Allocations.inSteadyState(150, () -> play(1))).isZero();
    }

    private void open(String profile, int width, int height) {
        gl = HeadlessContext.builder()
                .size(width, height)
                .es(profile.equals("es"))
                .compatibility(profile.equals("compatibility"))
                .create();
        if (profile.equals("es")) {
            GLES20.glClear(GL45.GL_COLOR_BUFFER_BIT);
        } else {
            GL45.glClear(GL45.GL_COLOR_BUFFER_BIT);
        }
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            try (Sample scene = profiler.beginSample("scene")) {
                profiler.beginSample("shadows").close();
                profiler.beginSample("wäter").close();
            }
            overlay.draw(profiler);
            gpu.swapBuffers();
            profiler.endFrame();
        }
    }

    private static Screen screen(String profile, int width, int height) {
        int[] pixels = new int[width * height];
        if (profile.equals("es")) {
            GLES20.glReadPixels(0, 0, width, height, GL45.GL_RGBA, GL45.GL_UNSIGNED_BYTE, pixels);
        } else {
            GL45.glReadPixels(0, 0, width, height, GL45.GL_RGBA, GL45.GL_UNSIGNED_BYTE, pixels);
        }
        return new Screen(pixels, width, height);
    }

    private static void makeStateAwkward(boolean compatibility) {
        new Triangles();
        GL45.glClear(GL45.GL_COLOR_BUFFER_BIT);
        GL45.glBindBuffer(GL45.GL_ARRAY_BUFFER, GL45.glGenBuffers());
        GL45.glBindBuffer(GL45.GL_ELEMENT_ARRAY_BUFFER, GL45.glGenBuffers());
        GL45.glBindFramebuffer(GL45.GL_FRAMEBUFFER, GL45.glGenFramebuffers());
        GL45.glViewport(0, 0, 640, 360);
        IntStream.of(SWITCHES).forEach(capability -> GL45.glEnable(capability));
        GL45.glDisablei(GL45.GL_BLEND, 1);
        GL45.glDisablei(GL45.GL_SCISSOR_TEST, 1);
        GL45.glBlendFunc(GL45.GL_ZERO, GL45.GL_ONE);
        GL45.glScissor(0, 0, 1, 1);
        GL45.glCullFace(GL45.GL_FRONT_AND_BACK);
        GL45.glLogicOp(GL45.GL_NOOP);
        GL45.glColorMaski(0, false, true, false, false);
        GL45.glColorMaski(1, true, false, true, false);
        GL45.glClipControl(GL45.GL_UPPER_LEFT, GL45.GL_ZERO_TO_ONE);
        GL45.glPolygonMode(compatibility ? GL45.GL_BACK : GL45.GL_FRONT_AND_BACK, GL45.GL_POINT);
        if (compatibility) {
            GL45.glEnable(GL45.GL_ALPHA_TEST);
            GL45.glAlphaFunc(GL45.GL_NEVER, 0);
            GL45.glEnable(GL45.GL_POLYGON_STIPPLE);
        }
    }

    private static List<String> state(boolean compatibility) {
        List<String> state = new ArrayList<>();
        IntStream.of(SWITCHES).forEach(capability -> state.add(capability + "=" + GL45.glIsEnabled(capability)));
        for (int setting : SETTINGS) {
            int[] values = new int[4];
            GL45.glGetIntegerv(setting, values);
            state.add(setting + "=" + Arrays.toString(values));
        }
        for (int index = 0; index < 2; index++) {
            int[] mask = new int[4];
            GL45.glGetIntegeri_v(GL45.GL_COLOR_WRITEMASK, index, mask);
            state.add(Arrays.toString(mask)
                    + GL45.glIsEnabledi(GL45.GL_BLEND, index)
                    + GL45.glIsEnabledi(GL45.GL_SCISSOR_TEST, index));
            state.add("attribute " + GL45.glGetVertexAttribi(index, GL45.GL_VERTEX_ATTRIB_ARRAY_ENABLED));
        }
        if (compatibility) {
            state.add(GL45.glIsEnabled(GL45.GL_ALPHA_TEST) + " " + GL45.glIsEnabled(GL45.GL_POLYGON_STIPPLE));
        }
        return state;
    }
}
