package io.github.gpa4j.checks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.AMDPerformanceMonitor;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.INTELPerformanceQuery;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkEventCreateInfo;

class SoakTest {
    @ParameterizedTest
    @EnumSource
    void aShortSoakStaysFlat(Part part) {
        assertThat(part.child()
                        .run(Soak.class, part.api, "2000", "20")
                        .succeeded()
                        .out())
                .contains("2,000 frames delivered", "Flat, and no message from the driver.");
    }

    @Test
    void everyKindOfLeakIsNoticed() {
        assertThat(Part.RADEONSI.child().run(LeakyGl.class).succeeded().out())
                .contains(
                        "heap, KiB grew",
                        "resident, KiB grew",
                        "GL queries grew by 8 ",
                        "GL monitors grew by 8 ",
                        "other objects grew by 8 ",
                        "open files grew by 8 ",
                        "GL message: GL_INVALID_ENUM");
    }

    @Test
    void aLeakedIntelQueryIsNoticed() {
        assertThat(Part.INTEL.child().run(LeakyGl.class).succeeded().out()).contains("Intel queries grew by 8 ");
    }

    @Test
    void aLeakedVulkanObjectIsNoticed() {
        assertThat(Part.LAVAPIPE.child().run(LeakyVulkan.class).succeeded().out())
                .contains("Vulkan validation: VUID-vkDestroyDevice-device-");
    }

    /** Leaks one of everything in each of ten steps, of which the first two are the warm-up. */
    static final class LeakyGl {
        private static final List<Object> KEPT = new ArrayList<>();

        public static void main(String[] args) throws IOException {
            try (Gpu gpu = Gpu.open("gl", System.out::println)) {
                new Watch(gpu, LibrarySoak.HEAP_ALLOWANCE, System.out::println)
                        .repeat("steps", 10, LeakyGl::leak, gpu::finish);
            }
        }

        private static void leak() {
            KEPT.add(new byte[100_000]);
            MemoryUtil.memSet(MemoryUtil.memAlloc(2 << 20), 1);
            GL43C.glQueryCounter(GL43C.glGenQueries(), GL43C.GL_TIMESTAMP);
            GL43C.glBindTexture(GL43C.GL_TEXTURE_2D, GL43C.glGenTextures());
            if (GL.getCapabilities().GL_INTEL_performance_query) {
                INTELPerformanceQuery.glCreatePerfQueryINTEL(INTELPerformanceQuery.glGetFirstPerfQueryIdINTEL());
            } else {
                AMDPerformanceMonitor.glGenPerfMonitorsAMD();
            }
            GL43C.glEnable(0);
            GL43C.glGetError();
            try {
                KEPT.add(Files.newInputStream(Path.of("/dev/null")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    static final class LeakyVulkan {
        public static void main(String[] args) {
            try (VulkanGpu gpu = new VulkanGpu(System.out::println)) {
                VK10.vkCreateEvent(
                        gpu.device.device(), VkEventCreateInfo.create().sType$Default(), null, new long[1]);
            }
        }
    }
}
