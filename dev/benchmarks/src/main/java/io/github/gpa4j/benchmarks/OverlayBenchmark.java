package io.github.gpa4j.benchmarks;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlOverlay;
import io.github.gpa4j.gl.HeadlessContext;
import io.github.gpa4j.mock.MockBackend;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11C;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A frame with an overlay of 20 rows at 1920 by 1080, against the same frame without it. The figures come from the
 * mock, whose frames last 16 ms, so the overlay redoes its text and graph as often as in a game at 60 frames a second.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class OverlayBenchmark {
    private final String[] names =
            IntStream.range(0, 20).mapToObj(i -> "render pass " + i).toArray(String[]::new);
    private final MockBackend gpu = MockBackend.generic();
    private final GlOverlay overlay = new GlOverlay();
    private HeadlessContext gl;
    private GpaContext gpa;
    private FrameProfiler profiler;

    @Setup
    public void open() {
        for (String name : names) {
            gpu.sample(name).takes(Duration.ofNanos(800_000)).counts("VerticesSubmitted", 120_000);
        }
        gl = HeadlessContext.builder().size(1920, 1080).create();
        gpa = GpaContext.open(gpu);
        profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted"));
    }

    @TearDown
    public void close() {
        overlay.close();
        gpa.close();
        gl.close();
    }

    @Benchmark
    public void overlay() {
        playFrame();
        overlay.draw(profiler);
        GL11C.glFlush();
    }

    @Benchmark
    public void baseline() {
        playFrame();
        profiler.poll(frame -> {});
        GL11C.glFlush();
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
