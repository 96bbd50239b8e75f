package io.github.gpa4j.benchmarks;

import static org.lwjgl.opencl.CL10.CL_COMPLETE;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_END;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.cl.ClBackend;
import io.github.gpa4j.cl.internal.shared.Workbench;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CL12;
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
    private final PointerBuffer event = BufferUtils.createPointerBuffer(1);
    private final IntBuffer status = BufferUtils.createIntBuffer(1);
    private final LongBuffer time = BufferUtils.createLongBuffer(1);
    private final Consumer<Frame> reader = this::read;
    private Workbench bench;
    private GpaContext gpa;
    private FrameProfiler profiler;
    private double total;

    @Setup
    public void open() {
        bench = new Workbench(Workbench.devices().get(0));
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
            CL12.clEnqueueMarkerWithWaitList(bench.queue(), null, event);
            markers[i] = event.get(0);
        }
        CL10.clFinish(bench.queue());
        for (int i = 0; i < markers.length; i++) {
            CL10.clGetEventInfo(markers[i], CL10.CL_EVENT_COMMAND_EXECUTION_STATUS, status, null);
            if (status.get(0) == CL_COMPLETE) {
                CL10.clGetEventProfilingInfo(markers[i], CL_PROFILING_COMMAND_END, time, null);
                total += (double) time.get(0) * (i % 2 == 0 ? -1 : 1);
            }
            CL10.clReleaseEvent(markers[i]);
        }
        return total;
    }

    private void read(Frame frame) {
        for (int sample = 0; sample < frame.sampleCount(); sample++) {
            total += frame.value(sample, 0);
        }
    }
}
