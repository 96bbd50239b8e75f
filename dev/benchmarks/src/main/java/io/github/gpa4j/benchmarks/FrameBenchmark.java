package io.github.gpa4j.benchmarks;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL11C;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A frame of 50 samples, polling included, against the same GL calls and clock reads written by hand. The samples hold
 * no draws, which would only dilute the difference. Run it under {@code scripts/on-radeonsi navi21}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class FrameBenchmark {
    static final int SAMPLES = 50;

    /** Each is one driver group on navi21, so that one raw counter is one GL counter. */
    private static final List<String> EVENTS =
            List.of("GRBM.0", "GRBM.2", "SPI.1", "SPI.2", "SQ.4", "SQ.14", "GL2C.3", "GL2C.43");

    /** Whether each sample also reads hardware counters, in every frame. */
    @Param({"false", "true"})
    public boolean hardware;

    private final String[] names =
            IntStream.range(0, SAMPLES).mapToObj(i -> "sample " + i).toArray(String[]::new);
    private final Consumer<Frame> reader = this::read;
    private HeadlessContext gl;
    private GpaContext gpa;
    private FrameProfiler profiler;
    private HandWrittenProfiler byHand;
    private double total;

    /** A dropped frame is a cheap one, so a time means little without the share that was delivered. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Delivery {
        public long frames;
        public long delivered;
        private long cpuAtStart;

        /** The wall time also depends on the driver's own threads, which can hide a difference in this one. */
        public double renderThreadMicros() {
            return (threadCpuNanos() - cpuAtStart) / 1e3 / frames;
        }

        private static long threadCpuNanos() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }

        @Setup(Level.Iteration)
        public void reset() {
            frames = 0;
            delivered = 0;
            cpuAtStart = threadCpuNanos();
        }
    }

    @Setup
    public void open() {
        List<String> events = hardware ? EVENTS : List.of();
        gl = HeadlessContext.create();
        gpa = GpaContext.open(GlBackend.current());
        CounterSet counters =
                gpa.enable(Stream.concat(Stream.of("GPUTime"), events.stream()).toArray(String[]::new));
        profiler = gpa.profileFrames(counters, FrameOptions.defaults().withHardwareInterval(1));
        byHand = new HandWrittenProfiler(events);
    }

    @TearDown
    public void close() {
        gpa.close();
        gl.close();
    }

    @Benchmark
    public double profiler(Delivery delivery) {
        for (String name : names) {
            profiler.beginSample(name).close();
        }
        GL11C.glFlush();
        profiler.endFrame();
        delivery.frames++;
        delivery.delivered += profiler.poll(reader);
        return total;
    }

    @Benchmark
    public double baseline(Delivery delivery) {
        byHand.recordFrame();
        GL11C.glFlush();
        delivery.frames++;
        delivery.delivered += byHand.poll();
        return byHand.total();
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
