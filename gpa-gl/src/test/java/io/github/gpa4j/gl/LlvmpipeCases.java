package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL33C;

/** What only a driver that really renders can show. */
class LlvmpipeCases extends DesktopContract {
    private static final long DRAW_NANOS = 50_000_000;

    @Override
    protected Map<String, Long> countsPerUnit() {
        return Map.of(
                "VerticesSubmitted", 3L,
                "PrimitivesSubmitted", 1L,
                "VertexShaderInvocations", 3L,
                "ClippingInputPrimitives", 1L,
                "TessControlPatches", 0L,
                "ComputeShaderInvocations", 0L,
                "SamplesPassed", 64L * 64);
    }

    /** A thread that loses its core around the draw spoils one attempt; a wrong timer is off many times over in all. */
    @Test
    void timeOfALongDrawIsWithinTenPercentOfTheWallClock() {
        try (HeadlessContext large = HeadlessContext.builder().size(512, 512).create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            Triangles triangles = new Triangles();
            List<Double> ratios = new ArrayList<>();
            int rounds = 16;
            while (ratios.size() < 30 && ratios.stream().noneMatch(LlvmpipeCases::agrees)) {
                triangles.setShaderRounds(rounds);
                long[] wall = new long[1];
                Results results = gpa.measure(gpa.enable("GPUTime"), pass -> {
                    GL11C.glFinish();
                    long start = System.nanoTime();
                    triangles.draw(pass, "draw", 1);
                    GL11C.glFinish();
                    wall[0] = System.nanoTime() - start;
                });
                if (wall[0] < DRAW_NANOS) {
                    rounds += rounds / 2;
                } else {
                    ratios.add(results.sample("draw").value("GPUTime").asDouble() / wall[0]);
                }
            }
            assertThat(ratios).anyMatch(LlvmpipeCases::agrees);
        } finally {
            GL.makeCurrent();
        }
    }

    private static boolean agrees(double ratio) {
        return Math.abs(ratio - 1) <= 0.1;
    }

    /** Mesa 22 counts whole blocks along the edges, and multiplies the count if its driver is asked for it twice. */
    @Test
    void fragmentsAreCountedOnce() {
        try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
            Triangles triangles = new Triangles();
            Results results =
                    gpa.measure(gpa.enable("FragmentShaderInvocations"), pass -> triangles.draw(pass, "cover", 1));
            assertThat(results.sample("cover")
                            .value("FragmentShaderInvocations")
                            .asDouble())
                    .isBetween(64.0 * 64, 2.0 * 64 * 64);
        }
    }

    @Test
    void headlessFramebufferHasThePromisedFormat() {
        assertThat(attachmentBits(GL33C.GL_BACK_LEFT, GL33C.GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE))
                .isEqualTo(8);
        assertThat(attachmentBits(GL33C.GL_BACK_LEFT, GL33C.GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE))
                .isEqualTo(8);
        assertThat(attachmentBits(GL33C.GL_DEPTH, GL33C.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE))
                .isEqualTo(24);
        assertThat(attachmentBits(GL33C.GL_STENCIL, GL33C.GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE))
                .isEqualTo(8);
    }

    private static int attachmentBits(int attachment, int size) {
        return GL33C.glGetFramebufferAttachmentParameteri(GL33C.GL_FRAMEBUFFER, attachment, size);
    }

    @Test
    void memoryIsUnavailable() {
        try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
            assertThat(gpa.memory().available()).isFalse();
            assertThat(gpa.memory().reason()).contains("llvmpipe");
        }
    }

    @Test
    void hardwareCounterIsRefusedWithTheGpuAndTheDriver() {
        try (GpaContext gpa = GpaContext.open(GlBackend.current())) {
            assertThatThrownBy(() -> gpa.enable("TexUnitBusy"))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll("TexUnitBusy", "llvmpipe", "Mesa", "GL_AMD_performance_monitor");
        }
    }
}
