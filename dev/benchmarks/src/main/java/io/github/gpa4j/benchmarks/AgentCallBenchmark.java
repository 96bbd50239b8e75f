package io.github.gpa4j.benchmarks;

import io.github.gpa4j.gl.HeadlessContext;
import java.util.concurrent.TimeUnit;
import org.lwjgl.opengl.GL15C;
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
 * What the agent adds to a GL call that does next to nothing. Each case has a JVM of its own, with the agent or
 * without. Run it from the repository's root after {@code mvn package}; {@code -prof gc} shows the allocation.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class AgentCallBenchmark {
    static final String AGENT = "-javaagent:gpa-agent/target/gpa-agent.jar";

    /** What {@code gpa run} starts when it is given no option. */
    static final String DEFAULT_AGENT = AGENT + "=counters=GPUTime";

    private HeadlessContext gl;
    private int buffer;

    @Setup
    public void open() {
        gl = HeadlessContext.create();
        buffer = GL15C.glGenBuffers();
    }

    @TearDown
    public void close() {
        gl.close();
    }

    @Benchmark
    public int baseline() {
        return GL15C.glGetError();
    }

    /** The target is 1.2 times the baseline. */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = AGENT + "=mode=count")
    public int counting() {
        return GL15C.glGetError();
    }

    /** The bare call between two clock reads. */
    @Benchmark
    public long timingBaseline() {
        long start = System.nanoTime();
        return GL15C.glGetError() + System.nanoTime() - start;
    }

    /** The target is its baseline plus 10 ns. */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = AGENT + "=mode=time")
    public int timing() {
        return GL15C.glGetError();
    }

    @Benchmark
    public void bindBaseline() {
        GL15C.glBindBuffer(GL15C.GL_ARRAY_BUFFER, buffer);
    }

    /** A call whose arguments the agent also reads, here to follow object memory. */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = AGENT + "=mode=count,memory")
    public void bindCounting() {
        GL15C.glBindBuffer(GL15C.GL_ARRAY_BUFFER, buffer);
    }
}
