package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.gpa4j.agent.games.CuriousGame;
import io.github.gpa4j.agent.games.EsGame;
import io.github.gpa4j.agent.games.FramesGame;
import io.github.gpa4j.agent.games.ModLoader;
import io.github.gpa4j.report.internal.shared.calls.CallErrors;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Needs;
import io.github.gpa4j.testkit.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same frames on every window system, LWJGL, JDK and class loader that can be had here. */
class HostsIT {
    private static final int FRAMES = 12;
    private static final String EVERYTHING = "mode=trace,errors,counters=GPUTime,VerticesSubmitted";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "oldest, glfw, glfwSwapBuffers",
        "oldest, glx, glXSwapBuffers",
        "newest, egl, eglSwapBuffers",
        "newest, sdl, SDL_GL_SwapWindow"
    })
    void eachWindowSystemGivesFrames(String lwjgl, String system, String swap) {
        Launch launch =
                new Launch(folder, EVERYTHING).libraries(Jars.lwjgl(lwjgl)).inWindow(!system.equals("egl"));

        assertProfiled(launch, launch.run(FramesGame.class, system, "" + FRAMES), swap);
    }

    /** From JDK 25 on, LWJGL 3.4 calls by address through the foreign function API. */
    @Test
    void theNewestLwjglWorksOnJdk25() throws IOException {
        Launch launch = new Launch(folder, EVERYTHING)
                .libraries(Jars.lwjgl("newest"))
                .javaHome(jdk25())
                .option("--enable-native-access=ALL-UNNAMED")
                .inWindow(true);

        assertProfiled(launch, launch.run(FramesGame.class, "glfw", "" + FRAMES), "glfwSwapBuffers");
    }

    @Test
    void lwjglMayBeInALoaderThatCannotSeeTheAgent() {
        String mods = Jars.GAMES + File.pathSeparator + Jars.path(Jars.lwjgl("oldest"));
        Launch launch = new Launch(folder, EVERYTHING).libraries(List.of()).option("-Dmods=" + mods);

        assertProfiled(launch, launch.run(ModLoader.class, "egl", "" + FRAMES), "eglSwapBuffers");
    }

    @Test
    void lwjglMayBeOnTheModulePath() {
        Launch launch = new Launch(folder, EVERYTHING)
                .libraries(List.of())
                .option("--module-path", Jars.path(Jars.lwjgl("newest")), "--add-modules", "ALL-MODULE-PATH");

        assertProfiled(launch, launch.run(FramesGame.class, "egl", "" + FRAMES), "eglSwapBuffers");
    }

    /** On radeonsi, because a hardware counter makes the agent load all of the library. */
    @Test
    void theGameKeepsItsOwnLibrariesAndSeesNoneOfOurs() {
        Launch launch = new Launch(folder, "counters=TexUnitBusy")
                .on(DriverSetup.radeonsi("navi21", Mesa.V25))
                .libraries(Stream.concat(Jars.lwjgl("oldest").stream(), Jars.oldLibraries().stream())
                        .toList());

        Outcome profiled = launch.run(CuriousGame.class, "egl", "" + FRAMES).succeeded();
        Outcome bare = launch.withoutAgent().run(CuriousGame.class, "egl", "1").succeeded();

        assertThat(profiled.out()).isEqualTo(bare.out()).contains("asm-3.3.1.jar");
        assertThat(profiled.err()).doesNotContain("SLF4J", "detached");
        assertThat(launch.recorded().frames).hasSize(FRAMES - 1);
    }

    @Test
    void glesIsCountedWithoutTheDesktopBinding() {
        Launch launch = new Launch(folder, "errors")
                .libraries(Jars.lwjgl("oldest").stream()
                        .filter(jar -> !jar.getFileName().toString().startsWith("lwjgl-opengl-"))
                        .toList());

        Outcome outcome = launch.run(EsGame.class).succeeded();

        Recorded recorded = launch.recorded();
        assertThat(outcome.out()).isEqualToIgnoringNewLines("error 1280");
        assertThat(outcome.err()).doesNotContain("detached", "are off");
        assertThat(recorded.total.draws()).containsExactly(new Draws("GL_TRIANGLE_STRIP", 4, 0, 16, 8));
        assertThat(recorded.total.errors()).extracting(CallErrors::function).containsExactly("glEnable");
        assertThat(recorded.memoryAtExit().liveBytes()).isEqualTo(100);
    }

    private static void assertProfiled(Launch launch, Outcome outcome, String swap) {
        assertThat(outcome.succeeded().out()).isEqualToIgnoringNewLines("error 0");
        Recorded recorded = launch.recorded();
        long triangles = FRAMES * FramesGame.TRIANGLES;
        assertThat(recorded.total.frames()).as(outcome.err()).isEqualTo(FRAMES);
        assertThat(recorded.total.draws())
                .containsExactly(new Draws("GL_TRIANGLES", FRAMES * FramesGame.DRAWS, 0, 3 * triangles, triangles));
        assertThat(Recorded.calls(recorded.total))
                .contains(entry(swap, (long) FRAMES), entry("glBufferData", 1L), entry("glGetError", 1L))
                .doesNotContainKeys("glQueryCounter", "glBeginQuery");
        assertThat(recorded.traced)
                .extracting(TracedCall::arguments)
                .contains("GL_ARRAY_BUFFER, 720, float[180], GL_STATIC_DRAW");
        assertThat(recorded.frames)
                .as(outcome.err())
                .hasSize(FRAMES - 1)
                .allSatisfy(frame -> assertThat(recorded.valuesAbovePasses(frame, "VerticesSubmitted"))
                        .containsExactly(entry("framebuffer 1", 90.0), entry("default framebuffer", 90.0)));
    }

    private static Path jdk25() throws IOException {
        Path installed = Path.of(System.getProperty("java.home")).getParent();
        try (Stream<Path> homes = Files.list(installed)) {
            Optional<Path> home = homes.filter(
                            path -> path.getFileName().toString().matches("\\D*25\\D.*"))
                    .filter(path -> Files.isExecutable(path.resolve("bin/java")))
                    .findFirst();
            Needs.that(home.isPresent(), "a JDK 25 in " + installed);
            return home.orElseThrow();
        }
    }
}
