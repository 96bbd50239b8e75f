package io.github.gpa4j.benchmarks;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlOverlay;
import io.github.gpa4j.gl.HeadlessContext;
import io.github.gpa4j.mock.MockBackend;
import java.time.Duration;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11C;

/**
 * A frame with an overlay of 20 rows at 1920 by 1080, against the same frame without it. The figures come from the
 * mock, whose frames last 16 ms, so the overlay redoes its text and graph as often as in a game at 60 frames a second.
 */
final class OverlayBenchmark implements Contest {
    private final String[] names =
            IntStream.range(0, 20).mapToObj(i -> "render pass " + i).toArray(String[]::new);
    private final MockBackend gpu = MockBackend.generic();
    private final GlOverlay overlay = new GlOverlay();
    private final HeadlessContext gl;
    private final GpaContext gpa;
    private final FrameProfiler profiler;

    OverlayBenchmark() {
        for (String name : names) {
            gpu.sample(name).takes(Duration.ofNanos(800_000)).counts("VerticesSubmitted", 120_000);
        }
        gl = HeadlessContext.builder().size(1920, 1080).create();
        gpa = GpaContext.open(gpu);
        profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted"));
    }

    @Override
    public void close() {
        overlay.close();
        gpa.close();
        gl.close();
    }

    @Override
    public int measured() {
        playFrame();
        overlay.draw(profiler);
        GL11C.glFlush();
        return 1;
    }

    @Override
    public int baseline() {
        playFrame();
        int delivered = profiler.poll(frame -> {});
        GL11C.glFlush();
        return delivered;
    }

    private void playFrame() {
        GL11C.glClear(GL11C.GL_COLOR_BUFFER_BIT);
        for (String name : names) {
            profiler.beginSample(name).close();
        }
        gpu.swapBuffers();
        profiler.endFrame();
    }
}
