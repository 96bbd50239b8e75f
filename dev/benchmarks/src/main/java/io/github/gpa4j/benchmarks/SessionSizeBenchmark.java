package io.github.gpa4j.benchmarks;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A whole session of distinct samples on the real driver, in two sizes. JMH's allocation profiler gives its heap. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class SessionSizeBenchmark {
    @Param({"1000", "10000"})
    public int samples;

    private HeadlessContext gl;
    private GpaContext gpa;
    private CounterSet counters;
    private List<String> names;

    @Setup
    public void open() {
        gl = HeadlessContext.create();
        gpa = GpaContext.open(GlBackend.current());
        counters = gpa.enable("GPUTime", "VerticesSubmitted", "TexUnitBusy");
        names = IntStream.range(0, samples).mapToObj(i -> "draw " + i).toList();
    }

    @TearDown
    public void close() {
        gpa.close();
        gl.close();
    }

    @Benchmark
    public Results session() {
        return gpa.measure(counters, pass -> {
            for (String name : names) {
                pass.beginSample(name).close();
            }
        });
    }
}
