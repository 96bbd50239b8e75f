package io.github.gpa4j.benchmarks;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.evaluation.SampleReadings;
import io.github.gpa4j.internal.planning.PlannedSet;
import io.github.gpa4j.mock.MockBackend;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Every gfx103 counter for one sample on the ideal chip, against one pass that adds up the same readings. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class EvaluationBenchmark {
    private Evaluation evaluation;
    private SampleReadings sums;
    private EvaluatedValues values;
    private double[] readings;

    @Setup
    public void compile() {
        try (GpaContext gpa = GpaContext.open(MockBackend.ofFamily("gfx103"))) {
            evaluation = ((PlannedSet) gpa.enable("*")).route(0).readout().evaluation();
        }
        readings = new Random(1)
                .ints(evaluation.size().readings(), 1, 1_000_000)
                .asDoubleStream()
                .toArray();
        sums = new SampleReadings(evaluation.size());
        sums.clear(evaluation, 1);
        for (int i = 0; i < readings.length; i++) {
            sums.add(0, i, readings[i]);
        }
        values = new EvaluatedValues(evaluation.size());
        values.resize(evaluation, 1);
    }

    @Benchmark
    public EvaluatedValues evaluate() {
        evaluation.evaluate(sums, 0, 1, values);
        return values;
    }

    @Benchmark
    public double baseline() {
        double sum = 0;
        for (double reading : readings) {
            sum += reading;
        }
        return sum;
    }
}
