package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.gl.HeadlessContext;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.AMDPerformanceMonitor;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLDebugMessageCallback;
import org.lwjgl.system.MemoryUtil;

class SoakTest {
    @Test
    void aShortSoakStaysFlat() {
        assertThat(onRadeonsi().run(Soak.class, "10000", "50").succeeded().out())
                .contains("10,000 frames delivered", "Flat, and no GL message.");
    }

    @Test
    void everyKindOfLeakIsNoticed() {
        assertThat(onRadeonsi().run(Leaky.class).succeeded().out())
                .contains(
                        "heap, KiB grew",
                        "resident, KiB grew",
                        "GL queries grew by 8 ",
                        "GL monitors grew by 8 ",
                        "open files grew by 8 ",
                        "GL message: GL_INVALID_ENUM");
    }

    private static ChildJvm onRadeonsi() {
        return ChildJvm.on(DriverSetup.radeonsi("navi21", Mesa.V25))
                .option("-Xms64m")
                .option("-Xmx64m")
                .option("-XX:+AlwaysPreTouch");
    }

    /** Leaks one of everything in each of ten steps, of which the first two are the warm-up. */
    static final class Leaky {
        private static final List<Object> KEPT = new ArrayList<>();

        public static void main(String[] args) throws IOException {
            Soak soak = new Soak();
            try (HeadlessContext gl = HeadlessContext.builder().debug(true).create();
                    GLDebugMessageCallback listener = soak.setUp()) {
                soak.watch("steps", 10, Leaky::leak);
                GL43C.glDebugMessageCallback(null, 0);
            }
            soak.faults().forEach(System.out::println);
        }

        private static void leak() {
            KEPT.add(new byte[100_000]);
            MemoryUtil.memSet(MemoryUtil.memAlloc(2 << 20), 1);
            GL43C.glQueryCounter(GL43C.glGenQueries(), GL43C.GL_TIMESTAMP);
            AMDPerformanceMonitor.glGenPerfMonitorsAMD();
            GL43C.glEnable(0);
            GL43C.glGetError();
            try {
                KEPT.add(Files.newInputStream(Path.of("/dev/null")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
