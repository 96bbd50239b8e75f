package io.github.gpa4j.benchmarks;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL11C;

/**
 * A frame of 50 samples, polling included, against the same GL calls and clock reads written by hand. The samples hold
 * no draws, which would only dilute the difference. Run it under {@code scripts/on-radeonsi navi21}.
 */
final class FrameBenchmark implements Contest {
    /** Each is one driver group on navi21, so that one raw counter is one GL counter. */
    private static final List<String> EVENTS =
            List.of("GRBM.0", "GRBM.2", "SPI.1", "SPI.2", "SQ.4", "SQ.14", "GL2C.3", "GL2C.43");

    private final String[] names =
            IntStream.range(0, SAMPLES).mapToObj(i -> "sample " + i).toArray(String[]::new);
    private final Consumer<Frame> reader = this::read;
    private final HeadlessContext gl = HeadlessContext.create();
    private final HeadlessContext handsContext;
    private final GpaContext gpa = GpaContext.open(GlBackend.current());
    private final FrameProfiler profiler;
    private final HandWrittenProfiler byHand;
    private double total;

    /** Takes whether each sample also reads hardware counters, in every frame. */
    FrameBenchmark(boolean hardware) {
        List<String> events = hardware ? EVENTS : List.of();
        CounterSet counters =
                gpa.enable(Stream.concat(Stream.of("GPUTime"), events.stream()).toArray(String[]::new));
        profiler = gpa.profileFrames(counters, FrameOptions.defaults().withHardwareInterval(1));
        // The frame profiler takes other monitors in its context for a disturbance.
        handsContext = hardware ? HeadlessContext.create() : gl;
        byHand = new HandWrittenProfiler(events);
    }

    @Override
    public void turnTo(boolean measured) {
        (measured ? gl : handsContext).makeCurrent();
    }

    @Override
    public int measured() {
        for (String name : names) {
            profiler.beginSample(name).close();
        }
        GL11C.glFlush();
        profiler.endFrame();
        return profiler.poll(reader);
    }

    @Override
    public int baseline() {
        byHand.recordFrame();
        GL11C.glFlush();
        return byHand.poll();
    }

    @Override
    public void close() {
        gl.makeCurrent();
        gpa.close();
        gl.close();
        handsContext.close();
        if (!(total > 0 && byHand.total() > 0)) {
            throw new IllegalStateException("One side read no values, so it did not do its work.");
        }
    }

    private void read(Frame frame) {
        int counters = frame.counters().size();
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            total += (double) frame.cpuNanos(sample);
            for (int counter = 0; counter < counters; counter++) {
                total += frame.value(sample, counter);
            }
        }
    }
}
