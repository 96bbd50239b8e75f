package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.FrameStatistics.Limit;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL11C;

/** The verdict on real timestamps. What limits each frame is long enough to dwarf the delays of a busy machine. */
class VerdictCases {
    private static final int FRAMES = 9;

    @ParameterizedTest
    @CsvSource({
        // Milliseconds of Java work before, between and after two draws, and of sleep; the shader's rounds.
        "60,  0,  0,  0,    0, CPU",
        " 0, 60,  0,  0,    0, CPU",
        " 0,  0, 60,  0,    0, CPU",
        " 0,  0,  0, 60,    0, NEITHER",
        " 0,  0,  0,  0, 4000, GPU",
        " 1,  1,  1,  0, 4000, GPU"
    })
    void theLimitIsNamed(int before, int between, int after, int sleep, int rounds, Limit limit) throws Exception {
        try (HeadlessContext gl = HeadlessContext.builder().size(64, 64).create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            Triangles triangles = new Triangles();
            triangles.setShaderRounds(rounds);
            FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"));
            for (int frame = 0; frame < FRAMES; frame++) {
                try (Sample sample = profiler.beginSample("frame")) {
                    spin(before);
                    triangles.draw(1);
                    spin(between);
                    triangles.draw(1);
                    spin(after);
                }
                Thread.sleep(sleep);
                // Stands in for the swap, which on llvmpipe waits for the picture.
                GL11C.glFinish();
                profiler.endFrame();
                profiler.await(Duration.ofSeconds(10), done -> {});
            }
            FrameStatistics statistics = profiler.statistics();
            assertThat(statistics.limit()).as(statistics.verdict()).isEqualTo(limit);
        }
    }

    @Test
    void drawsBetweenBeginAndEndAreTimedInTheirOwnSample() {
        try (HeadlessContext gl = HeadlessContext.builder()
                        .size(512, 512)
                        .compatibility(true)
                        .create();
                GpaContext gpa = GpaContext.open(GlBackend.current())) {
            GL11.glEnable(GL11.GL_BLEND);
            GL11.glBlendFunc(GL11.GL_ONE, GL11.GL_ONE);
            Results results = gpa.measure(gpa.enable("GPUTime"), pass -> {
                try (Sample sample = pass.beginSample("layers")) {
                    for (int layer = 0; layer < 300; layer++) {
                        GL11.glRectf(-1, -1, 1, 1);
                    }
                }
            });

            // No processor blends 79 million pixels in 5 ms.
            assertThat(results.sample("layers").value("GPUTime").asDouble()).isGreaterThan(5e6);
        }
    }

    private static void spin(int millis) {
        long end = System.nanoTime() + millis * 1_000_000L;
        while (System.nanoTime() - end < 0) {
            Thread.onSpinWait();
        }
    }
}
