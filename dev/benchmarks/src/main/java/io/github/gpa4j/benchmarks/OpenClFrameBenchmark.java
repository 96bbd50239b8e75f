package io.github.gpa4j.benchmarks;

import static org.lwjgl.opencl.CL10.CL_COMPLETE;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_END;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.cl.ClBackend;
import io.github.gpa4j.cl.internal.calls.Cl;
import io.github.gpa4j.cl.internal.calls.NativeCl;
import io.github.gpa4j.cl.internal.calls.Workbench;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.opencl.CL10;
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
 * A frame of 50 empty samples on the first OpenCL device, against the same markers enqueued, read and released by hand.
 * Both finish the queue, so that every frame is read and none is dropped.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class OpenClFrameBenchmark {
    private static final int SAMPLES = 50;

    private final String[] names =
            IntStream.range(0, SAMPLES).mapToObj(i -> "sample " + i).toArray(String[]::new);
    private final long[] markers = new long[2 * SAMPLES];
    private final Consumer<Frame> reader = this::read;
    private Cl cl;
    private Workbench bench;
    private GpaContext gpa;
    private FrameProfiler profiler;
    private double total;

    @Setup
    public void open() {
        bench = new Workbench(Workbench.devices().get(0));
        cl = NativeCl.load();
        gpa = GpaContext.open(ClBackend.of(bench.queue()));
        profiler = gpa.profileFrames(gpa.enable("GPUTime"));
    }

    @TearDown
    public void close() {
        gpa.close();
        bench.close();
    }

    @Benchmark
    public double profiler() {
        for (String name : names) {
            profiler.beginSample(name).close();
        }
        profiler.endFrame();
        CL10.clFinish(bench.queue());
        profiler.poll(reader);
        return total;
    }

    @Benchmark
    public double baseline() {
        for (int i = 0; i < markers.length; i++) {
            markers[i] = cl.enqueueMarker(bench.queue(), false);
        }
        CL10.clFinish(bench.queue());
        for (int i = 0; i < markers.length; i++) {
            if (cl.status(markers[i]) == CL_COMPLETE) {
                total += (double) cl.time(markers[i], CL_PROFILING_COMMAND_END) * (i % 2 == 0 ? -1 : 1);
            }
            cl.releaseEvent(markers[i]);
        }
        return total;
    }

    private void read(Frame frame) {
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            total += frame.value(sample, 0);
        }
    }
}
