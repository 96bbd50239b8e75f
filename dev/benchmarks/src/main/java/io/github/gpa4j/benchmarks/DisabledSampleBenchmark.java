package io.github.gpa4j.benchmarks;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.util.concurrent.TimeUnit;
import org.lwjgl.opengl.GL11C;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What instrumentation costs while nothing is measured, against one trivial GL call. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class DisabledSampleBenchmark {
    private static final int SAMPLES_PER_FRAME = 1000;

    private HeadlessContext gl;
    private GpaContext gpa;
    private Sampler disabled;
    private Sampler forwarding;
    private FrameProfiler paused;

    @Setup
    public void open() {
        gl = HeadlessContext.create();
        gpa = GpaContext.open(GlBackend.current());
        disabled = FrameProfiler.disabled();
        forwarding = gpa.sampler();
        paused = gpa.profileFrames(gpa.enable("GPUTime"));
        paused.pause();
    }

    @TearDown
    public void close() {
        gpa.close();
        gl.close();
    }

    @Benchmark
    public void disabledProfiler() {
        disabled.beginSample("shadows").close();
    }

    /** A paused profiler still follows the samples, so it needs its frames ended. */
    @Benchmark
    @OperationsPerInvocation(SAMPLES_PER_FRAME)
    public void pausedProfiler() {
        for (int i = 0; i < SAMPLES_PER_FRAME; i++) {
            forwarding.beginSample("shadows").close();
        }
        paused.endFrame();
    }

    @Benchmark
    public int baseline() {
        return GL11C.glGetError();
    }
}
